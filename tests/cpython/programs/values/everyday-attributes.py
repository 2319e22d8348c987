# Attributes that programs often ask built-in objects for.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


def f(a, b=1, *, c=2):
    pass


class A:
    """doc"""

    x = property(f)

    def m(self):
        pass


show(
    lambda: [hasattr(x, "__iter__") for x in ("", (), 1, range(1), {}.keys(), iter(""))]
)
show(
    lambda: [
        hasattr(x, "__set__")
        for x in (f, A.x, staticmethod(f), vars(A)["__dict__"], int.real)
    ]
)
show(lambda: [x.__hash__ for x in (list, dict, type({}.keys()))])
show(
    lambda: [
        hasattr(x, "__dict__")
        for x in (1, f, A, int, A.x, A().m, len, slice(1), ValueError())
    ]
)
show(
    lambda: [
        hasattr(x, "__name__") for x in (1, f, A, A.x, A().m, len, [].pop, str.join)
    ]
)
show(lambda: [callable(x) for x in (f, A, A(), A.x, len, None)])
show(lambda: [n for n in dir([]) if n[0] != "_"])
show(lambda: len(dir(object)))
show(lambda: dir(A))
show(lambda: dir(f)[:5])
show(lambda: dir(type)[:5])
show(lambda: A().__doc__)
show(lambda: A.__weakref__)
show(lambda: vars(A)["__dict__"])
show(lambda: type(len))
show(lambda: type(str.join))
show(lambda: type(object.__init__))
show(lambda: type(dict.fromkeys))
show(lambda: type(A().__str__))
show(lambda: type(A.__init_subclass__))
show(lambda: str.join)
show(lambda: len)
show(lambda: int.__new__.__qualname__)
show(lambda: type.__call__(int, "1"))
show(lambda: type.mro(bool))
show(lambda: type(type).__mro__)
show(lambda: None.__class__.__name__)
show(lambda: None.__eq__(1))
show(lambda: None.__bool__())
show(lambda: (1).__eq__(1.0))
show(lambda: "a".__mul__(2))
show(lambda: hasattr("a", "__radd__"))
show(lambda: hasattr([], "__rmul__"))
show(lambda: hasattr((), "__iadd__"))
show(lambda: hasattr(1, "__iadd__"))
show(lambda: bool(NotImplemented))
show(lambda: A().__sizeof__())
show(lambda: A().__dir__()[:3])
show(lambda: A().__init_subclass__())
show(lambda: A.__subclasshook__(1))
show(lambda: [callable(getattr(A(), n)) for n in dir(A) if n != "x"])
show(lambda: getattr(A, "__abstractmethods__", 0))
show(lambda: hasattr(A, "__wrapped__"))
show(lambda: isinstance(len, type(abs)))
show(lambda: len.__module__)
show(lambda: str.join.__objclass__)
show(lambda: dir(A().m)[:3])
show(lambda: "__func__" in dir(A().m))
show(lambda: dir(super(A, A()))[:3])
