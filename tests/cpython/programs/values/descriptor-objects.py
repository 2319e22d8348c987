# The attributes of built-in descriptors and bound methods.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class A:
    __slots__ = ("x",)

    def m(self):
        """doc"""

    def __repr__(self):
        return "A"


a = A()
show(lambda: A.x.__name__)
show(lambda: A.x.__objclass__)
show(lambda: A.x.__doc__)
show(lambda: a.m.__doc__)
show(lambda: a.m == a.m)
show(lambda: a.m.__qualname__)
show(lambda: (1).__add__.__objclass__)
show(lambda: len.__self__)
show(lambda: [].append.__qualname__)
show(lambda: object.__new__.__name__)
show(lambda: type(object.__new__))
show(lambda: int.__add__.__qualname__)
show(lambda: type(int.real))
show(lambda: dict.fromkeys.__self__)
show(lambda: str.join.__get__("a")("bc"))
show(lambda: list.append(1, 2))
show(lambda: a.m.__get__(1))
show(lambda: a.m.__self__)
show(lambda: a.m.__dict__)
show(lambda: a.m.__class__)
show(lambda: type(a.m).__name__)
show(lambda: A.__init_subclass__.__qualname__)
show(lambda: A.__subclasshook__.__self__)
show(lambda: (1).__add__ == (1).__add__)
show(lambda: hasattr(len, "__get__"))
show(lambda: hasattr(len, "__doc__"))
show(lambda: hasattr(len, "__dict__"))
show(lambda: object.__init__.__objclass__)
show(lambda: A.__new__ is object.__new__)
show(lambda: object.__new__.__self__)
show(lambda: list.__getattribute__)
show(lambda: ValueError.__init__)
show(lambda: int.__getattribute__ is object.__getattribute__)
try:
    a.m.x = 1
except Exception as error:
    print(type(error).__name__, error)


try:
    a.m.__doc__ = 1
except Exception as error:
    print(type(error).__name__, error)


try:
    a.m.__self__ = 1
except Exception as error:
    print(type(error).__name__, error)


try:
    len.x = 1
except Exception as error:
    print(type(error).__name__, error)


try:
    len.__name__ = "a"
except Exception as error:
    print(type(error).__name__, error)


try:
    A.x.__name__ = "a"
except Exception as error:
    print(type(error).__name__, error)


try:
    super(A, a).__self__ = 1
except Exception as error:
    print(type(error).__name__, error)
