# Asking classes about their relatives and sizes.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class A:
    pass


class B(A):
    pass


class Sub(int):
    pass


class T(tuple):
    pass


class L(list):
    __slots__ = ("a",)


class M(type):
    pass


class E(Exception):
    pass


class S(str):
    pass


class P(property):
    pass


show(lambda: A.__subclasses__())
show(lambda: B.mro())
show(lambda: [c.__basicsize__ for c in (A, Sub, T, L, M, E, S, P)])
show(lambda: Sub.__itemsize__)
show(lambda: B.__base__)
show(lambda: object.__base__)
show(lambda: type.__subclasses__(A))
show(lambda: Sub.__dictoffset__)
show(lambda: T.__dictoffset__)
show(lambda: Sub.__weakrefoffset__)
show(lambda: dir(B))
show(lambda: dir(1)[-5:])
show(lambda: dir(Sub) == dir(Sub()))
show(lambda: A.__abstractmethods__)
show(lambda: int.__module__)
show(lambda: dir(None))
show(lambda: hasattr(A(), "__reduce__"))
show(lambda: hasattr(int, "__doc__"))
show(lambda: hasattr(1, "to_bytes"))
show(lambda: hasattr(list, "__class_getitem__"))
show(lambda: hasattr(int, "from_bytes"))
show(lambda: A | B)
show(lambda: isinstance(1, int | str))
show(lambda: isinstance(None, int | None))
show(lambda: callable(A.__or__))
show(lambda: dir(E())[-3:])
show(lambda: A.__flags__ & 512)
