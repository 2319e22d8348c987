# The | operator on classes.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class A:
    pass


class M(type):
    def __or__(cls, other):
        return "or"


class B(metaclass=M):
    pass


show(lambda: A | None)
show(lambda: int | str | int)
show(lambda: int | int)
show(lambda: int | str == str | int)
show(lambda: issubclass(bool, int | str))
show(lambda: isinstance(1.0, (A | None, float)))
show(lambda: (A | int).__args__)
show(lambda: A | 1)
show(lambda: B | A)
show(lambda: A | B)
show(lambda: None | None)
show(lambda: type(int | str))
show(lambda: type(int | str).__name__)
show(lambda: (int | str)())
show(lambda: A() | A())
show(lambda: A | "x")
show(lambda: hasattr(A, "__or__"))
show(lambda: hasattr(A(), "__or__"))
show(lambda: int.__or__(1, 2))
