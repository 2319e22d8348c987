# The code that uses a constant holds it too.
import sys

a = 1000
b = 1000
print(sys.getrefcount(a), a is b)


def f():
    return 1000


print(sys.getrefcount(f()))
c = -5000
print(sys.getrefcount(c))
s = "hello world"
u = s
print(sys.getrefcount(s))


class A:
    x = 2.5


print(sys.getrefcount(A.x), sys.getrefcount(None), sys.getrefcount(7))
v = (1, "a")
print(sys.getrefcount(v))
