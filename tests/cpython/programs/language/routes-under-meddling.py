class A:
    def m(self):
        return 1


class B:
    def m(self):
        return 2


class D:
    def __del__(self):
        a.__class__ = B
        a.__dict__ = {"x": 9}
        del A.m


a = A()
for i in range(3):
    a.x = 1
    a.m()
a.x = D()
a.x = 2
print(a.x, a.m(), vars(a))


class N:
    def __get__(s, o, c):
        return "get"


class P:
    d = N()


p = P()
p.d = 1
for i in range(3):
    print(p.d)
N.__set__ = lambda s, o, v: print("set")
for i in range(3):
    p.d = 3
    print(p.d)


class Q:
    pass


vars(P)["d"].__class__ = Q
print(p.d)


class S(str):
    def __hash__(s):
        return hash("z")

    def __eq__(s, o):
        return True


class R:
    def z(s):
        pass


r = R()
for i in range(3):
    r.z()
setattr(r, S("q"), lambda: print("own"))
r.z()


def f():
    x = [1.5]
    print(x + [x for x in range(2)], x)
    y = [2.5]
    print(y + (y := [3]), y)
    z = [1]
    print(z + [(z := [i]) for i in range(2)], z)
    for w in [[1], [2]]:
        try:
            w[0] = w = [5]
        except Exception as e:
            print(e)
    k = [1.5]
    k[0], k = k, 0
    print(k)


f()
