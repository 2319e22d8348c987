# Which equal constants are one object.
a = 1000
b = 1000
print(a is b)


def f():
    return 1000, "a b", (1, 2), 1.5


def g():
    return (1, 2)


print(f()[0] is a, f()[2] is g(), f() is f())
x = "a b"
y = "a" + " b"
z = "a"
w = z + " b"
print(x is y, x is w)
p = -6
q = -6
print(p is q)
p = 0.0
q = -0.0
print(p, q, (1, 1.0, True), (1.0, 1, True))
s = "hello"
print(f"{s}" is s, f"hello" is s, str(s) is s)


class S(str):
    pass


class F:
    def __format__(s, spec):
        return S("x")


print(type(f"{F()} "))


def p(x):
    print("p", x)
    return x


class R:
    def __repr__(s):
        print("repr")
        return "r"


print(f"{R()!r:{p(3)}}")


class K:
    def __getitem__(s, k):
        return k


k = K()
print(k[1:2, ...], k[*"ab"], k[()], k[::])
