def declining(name):
    def method(self, other):
        print(f" {type(self).__name__}.{name}", end="")
        return NotImplemented

    return method


class Base:
    __add__ = declining("__add__")
    __radd__ = declining("__radd__")


class Heir(Base):
    pass


class Rebel(Base):
    __radd__ = declining("__radd__")


for left, right in [(Base, Base), (Heir, Rebel), (Base, Heir), (Base, Rebel)]:
    print(f"{left.__name__} + {right.__name__}:", end="")
    try:
        left() + right()
    except TypeError:
        print()
