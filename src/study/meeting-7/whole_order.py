def declines(name):
    return lambda self, other: print(name) or NotImplemented


class Base:
    __iadd__ = declines("Base iadd")
    __add__ = declines("Base add")
    __radd__ = declines("Base radd")


class Child(Base):
    __radd__ = declines("Child radd")


for right in (Child(), Base()):
    left = Base()
    try:
        left += right
    except TypeError:
        print("gave up")
