def f():
    x = [1.5] * 3

    class K:
        y = x + [1]

    try:
        raise ValueError([1.5])
    except ValueError as e:
        print(e.args + (1,))
    g = ([v, next(g, 0)] for v in [[1.5], [2.5]])
    try:
        print(next(g))
    except ValueError as e:
        print(e)


f()
t = [1.5]


class U:
    def __add__(s, o):
        global u, t
        del u, t
        return o + [1]


u = U()
print(u + t)


class V:
    a = [2.5]

    class W:
        def __radd__(s, o):
            return o

    b = a + W()


print(V.b)


class Base:
    __slots__ = ("a",)


class Sub(Base):
    __slots__ = ()


s = Sub()
for i in range(3):
    s.a = 1.5
    s.a


class Other:
    a = Base.a


o = Other()
for i in range(3):
    try:
        o.a = 1
    except TypeError as e:
        print(e)


class E(Exception):
    def m(s):
        return 1


e = E()
for i in range(3):
    e.m()
e.m = lambda: 2
print(e.m())


class I(int):
    def m(s):
        return 1


e = I()
for i in range(3):
    e.m()
e.m = lambda: 2
print(e.m())
del e.__dict__
print(e.m())
e.q = 1
print(vars(e))
