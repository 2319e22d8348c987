class Base:
    pass


class Child(Base):
    pass


child = Child()
Base.__len__ = lambda self: 3
print(len(child))
del Base.__len__
try:
    len(child)
except TypeError as error:
    print(error)
