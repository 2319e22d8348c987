# How isinstance and issubclass consult their hooks.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class M(type):
    def __instancecheck__(c, o):
        print("instance")
        return []

    def __subclasscheck__(c, o):
        print("sub")
        return 1


class A(metaclass=M):
    pass


class B(A):
    pass


class F:
    __class__ = int


class G:
    def __instancecheck__(s, o):
        return True


class H:
    def __dir__(s):
        return "cab"


class J:
    def __dir__(s):
        return 1


show(lambda: isinstance(A(), A))
show(lambda: isinstance(B(), A))
show(lambda: issubclass(A, A))
show(lambda: issubclass(1, A))
show(lambda: isinstance(F(), int))
show(lambda: isinstance(1, G()))
show(lambda: isinstance(1, G))
show(lambda: isinstance(1, (str, (int,), 5)))
show(lambda: isinstance(1, [int]))
show(lambda: issubclass(1, int))
show(lambda: issubclass(int, 1))
show(lambda: issubclass(1, ()))
show(lambda: dir(H()))
show(lambda: dir(J()))
show(lambda: isinstance(super(B, B()), B))
show(lambda: vars(1))
show(lambda: dir(F()) == dir(1))
show(lambda: dir(H().__dir__)[:3])
