# Annotations are worked out when they are first read.


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


class A:
    pass


class B(A):
    pass


class P:
    x: int
    y: list[str] = []
    __z: "fwd"
    w: Later

    def m(self, a: int, /, b: str = "", *c: A, d: float = 1, **e: None) -> B:
        pass


attempt(lambda: P.__annotations__)


class Later:
    pass


print(
    P.__annotations__,
    P.m.__annotations__,
    A.__annotations__,
    attempt.__annotations__,
    list(vars(P)),
    list(vars(A)),
)
attempt(lambda: P().__annotations__)
attempt(lambda: int.__annotations__)
attempt(lambda: P().m.__annotations__)


class M(type):
    def __new__(m, n, b, ns):
        print(list(ns), ns.get("__annotations__"))
        c = super().__new__(m, n, b, ns)
        print(c.__annotations__)
        return c


class Q(metaclass=M):
    a: int = 1


def outer():
    T = int

    def f(x: T):
        pass

    class C:
        v: T

    return f.__annotations__, C.__annotations__


print(outer())
