# When a function ends its variables die in a fixed order.
class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


def f(a, b, *c, d, **e):
    x = D("x")
    y = D("y")
    z = D("z")
    return lambda: 0


f(D("a"), D("b"), D("c"), d=D("d"), e=D("e"))


def g(p, q):
    b = D("b")
    a = D("a")
    m = D("m")
    n = D("n")
    (lambda: (b, a, p))()
    o = D("o")


g(D("p"), D("q"))


def h():
    if False:
        print(w)
    v = D("v")
    w = D("w")
    u = [D("i") for i in range(1)]
    for k in [D("k")]:
        pass


h()


def k():
    def inner():
        return z, y

    y = D("y")
    z = D("z")
    a = D("a")
    return inner


r = k()
print("held")
del r
