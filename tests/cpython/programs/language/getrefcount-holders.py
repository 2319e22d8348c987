# Each holder of an object adds one to its count.
import sys


class A:
    def m(self):
        return sys.getrefcount(self)


a = A()
print(sys.getrefcount(a), sys.getrefcount(A()), a.m(), A().m())


def f(x):
    return sys.getrefcount(x)


print(f(a), f(A()), f(x=a), f(*[a]))


def g():
    b = A()
    print(sys.getrefcount(b))
    c = b
    print(sys.getrefcount(b), sys.getrefcount(c))
    l = [b, b]
    print(sys.getrefcount(l[0]))
    print([sys.getrefcount(b) for _ in "a"], [sys.getrefcount(i) for i in [A()]])
    for i in l:
        print(sys.getrefcount(l))
    print((b, sys.getrefcount(b))[1], [b, sys.getrefcount(b)][1])


g()
m = a.m
print(sys.getrefcount(a))
del m
print(sys.getrefcount(f), sys.getrefcount(A.m))
n = sys.getrefcount(A)
b = A()
print(sys.getrefcount(A) - n, n)
try:
    raise ValueError
except ValueError as e:
    print(sys.getrefcount(e))
