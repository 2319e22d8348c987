# Anything callable can be a metaclass, and any object can be tried as a base.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class A(1, 2, metaclass=lambda *a, **k: (a[:2], list(a[2]), k), z=1):
    pass


print(A)


def mk(*b, **k):
    class X(*b, **k):
        pass

    return X


t(mk, 1)
t(mk, None)
t(mk, object())
t(mk, metaclass=1)
t(mk, int, int)
t(mk, object, int)
t(mk, z=1)
t(mk, len)
t(mk, type(None))


class M(type):
    def __call__(c, *a):
        return a

    def __prepare__(*a):
        return 1


t(mk, metaclass=M)


class M2(type):
    def __new__(m, n, b, d):
        return super().__new__(
            m, n, b, {k: v for k, v in d.items() if not k.startswith("__")}
        )


def q():
    class X(metaclass=M2):
        def f(s):
            super()


t(q)
t(mk, metaclass=M2)
t(mk, metaclass=M2, k=1)
t(type, 1, 2)
t(type)
t(lambda: type("a", [], {}))
t(lambda: type("a", (), {"__slots__": 1}))
t(lambda: type("a", (), {"__qualname__": 1}))
print(
    list(vars(type("a", (), {"x": 1}))),
    list(vars(type("a", (), {"__slots__": ("b", "a"), "__eq__": 1}))),
)


def z():
    class X(*1):
        pass


t(z)


def z():
    class X(**1):
        pass


t(z)
