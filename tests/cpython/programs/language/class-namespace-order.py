# What the compiler puts in a class's namespace, and when.
class Log(dict):
    def __setitem__(s, k, v):
        print("set", k)
        super().__setitem__(k, v)

    def __getitem__(s, k):
        print("get", k)
        return super().__getitem__(k)

    def __delitem__(s, k):
        print("del", k)
        super().__delitem__(k)


class M(type):
    @classmethod
    def __prepare__(m, n, b, **k):
        print(n, b, k)
        return Log()

    def __new__(m, n, b, ns, **k):
        print(list(ns))
        return super().__new__(m, n, b, ns)


def deco(c):
    return c


@deco
class A(metaclass=M, flag=1):
    "doc"

    x = len

    def f(self):
        self.b = self.a = super()

    del x


class B(metaclass=M):
    x: int = 1
    y: str


class C(metaclass=M):
    f = lambda self: 0


class E(metaclass=M):
    if True:
        x: int = 1


print(
    list(vars(A)),
    list(vars(B)),
    A.__firstlineno__,
    A.__static_attributes__,
    list(vars(E)),
)
