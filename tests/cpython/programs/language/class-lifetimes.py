# A class dies only in a collection, and its attributes with it.
import gc


class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


class A:
    x = D("attr")


del A
print("deleted")
gc.collect()
print("collected")


class B:
    x = D("temp")
    del x
    y = D("y")


B.y = None
print("replaced")


def f():
    class X:
        v = D("in failing body")
        1 / 0


try:
    f()
except Exception:
    print("handler")
print("after")


class P(D):
    pass


p = P("p")
p.a = D("a")
p.b = D("b")
del p


class S:
    __slots__ = ("b", "a")


class S2(S):
    __slots__ = ("c", "__dict__")


s = S2()
s.z = D("z")
s.b = D("sb")
s.a = D("sa")
s.c = D("sc")
del s


def g(a=D("d1"), *, b=D("d2")):
    pass


del g
e = ValueError(D("earg"))
e.x = D("ex")
e.__cause__ = KeyError(D("cause"))
e.__context__ = KeyError(D("ctx"))
del e


class Fail(D):
    def __init__(s, a):
        s.name = "fail"
        raise ValueError


try:
    Fail(D("arg"))
except ValueError:
    print("handler")


class Keep:
    def __init__(s, a):
        del a
        print("init")


Keep(D("passed"))


def star(a):
    del a
    print("star")


star(*[D("s1")])
star(a=D("s2"))
star(**{"a": D("s3")})
