# When with, if and calls let go of what they were given.
class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


class W(D):
    def __enter__(s):
        return s

    def __exit__(s, *a):
        print("exit")
        return D("result")


with W("w") as w:
    del w
    print("body")
with W("x"):
    raise ValueError(D("err"))
print("after")


def f():
    try:
        raise ValueError(D("e1"))
    except ValueError:
        raise KeyError(D("e2")) from None


try:
    f()
except KeyError:
    print("h")
if D("cond"):
    print("then")
D("a") and D("b")
print(1 if D("c") else 2)
while not D("w"):
    pass
x = [D("i"), D("j")][0]
print("x")
del x


def g(*a, **k):
    del a
    print("a")
    del k
    print("k")


g(D("p"), D("q"), z=D("r"))


class C:
    def __call__(s, a):
        del a
        print("in")

    @classmethod
    def c(k, a):
        del a
        print("in")

    @staticmethod
    def s(a):
        del a
        print("in")

    def __setitem__(s, k, v):
        del v
        print("in")


C()(D("call"))
C.c(D("cm"))
C.s(D("sm"))
C()[0] = D("si")


class Base(D("base").__class__):
    pass
