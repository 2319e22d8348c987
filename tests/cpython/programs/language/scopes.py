# Class bodies, comprehensions and closures each see different names.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


x = "g"


def f():
    x = "f"

    class A:
        y = x

    class B:
        x = x
        z = [x for _ in "a"]
        w = [q for q in x]

    return A.y, B.x, B.z, B.w


t(f)


def g():
    print(v)
    v = 1


t(g)


def h():
    def i():
        return v

    t(i)
    v = 1
    del v
    t(i)
    del v


t(h)
print([k() for k in [lambda: i for i in range(3)]])
t(lambda: i)


def w():
    [y := i for i in range(3)]
    return y


t(w)
[top := 1 for _ in "a"]
print(top)


def d(a=(n := 5)):
    pass


print(n)


def o():
    def d(a=(m := 5)):
        pass

    f = lambda b=(p := 1): 0
    return m, p


t(o)
t(lambda: m)
t(lambda: p)


def comp():
    r = [u for _ in "a"]
    u = 1


t(comp)


def ann():
    q: int
    return q


t(ann)


def p(s):
    print(s)
    return d


p("obj").attr: int
(zz): int
print(__name__, __doc__, __debug__)
print(
    [(lambda: 0).__qualname__ for _ in "a"], list((lambda: 0).__qualname__ for _ in "a")
)
