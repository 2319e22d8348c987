# An exception's args are set by __new__, and again by __init__.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class E(Exception):
    def __init__(self, a, b=2):
        self.a = a


class F(KeyError, AttributeError):
    pass


class G(Exception):
    def __str__(self):
        return "G!"


class H(ValueError):
    __slots__ = ("x",)


print(
    repr(E(1)),
    E(a=1).args,
    E(1, 2),
    F("k"),
    repr(G(1)),
    G(),
    H().__dict__,
    repr(KeyError()),
    Exception((1,)),
    repr(Exception((1,))),
)
t(lambda: Exception(a=1))
t(lambda: F(a=1))


def r(x):
    raise x


t(r, E)
t(r, 1)
t(r, int)
t(r, None)


class N(Exception):
    def __new__(c):
        return 1


t(r, N)
t(lambda: type("X", (Exception, int), {}))
t(lambda: type("X", (AttributeError, StopIteration), {}))
t(lambda: type("X", (OSError, NameError), {}))
print(
    Exception.__basicsize__,
    H.__basicsize__,
    AttributeError.__basicsize__,
    IOError,
    NotImplementedError.__mro__,
)
