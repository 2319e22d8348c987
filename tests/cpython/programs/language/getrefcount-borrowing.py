# A function borrows its caller's variable without counting it.
import sys


class A:
    def __init__(s):
        print(sys.getrefcount(s))

    def m(s, *a, **k):
        return sys.getrefcount(s), [sys.getrefcount(x) for x in a]

    def __del__(s):
        print(sys.getrefcount(s))


def f(x):
    return sys.getrefcount(x)


def ff(x):
    return f(x), f(x=x)


def cell(x):
    return (lambda: sys.getrefcount(x))()


def g():
    b = A()
    print(f(b), ff(b), b.m(), b.m(b), cell(b))
    print(type(b), sys.getrefcount(b) - 1)
    c = b
    print("n", f"{sys.getrefcount(c)}")
    d = {"k": b}
    print(sys.getrefcount(d["k"]))
    for i in range(3):
        print(f(b))


g()
a = A()
print(ff(a), cell(a))
del a
