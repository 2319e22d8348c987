# The __class__ cell is filled before any hook runs.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class M(type):
    def __new__(m, n, b, d):
        c = super().__new__(m, n, b, d)
        print(c.f())
        return c


class A(metaclass=M):
    @staticmethod
    def f():
        return __class__


def rebuild(c):
    return type(
        c.__name__,
        c.__bases__,
        {k: v for k, v in vars(c).items() if k not in ("__dict__", "__weakref__")},
    )


@rebuild
class B:
    def f(s):
        return super().__repr__()


t(B().f)


class S:
    def __set_name__(s, o, n):
        print(o, n, o.f(), o.__mro__, o.__subclasses__())


class C:
    a = b = S()
    f = lambda: __class__


C.z = S()


class L:
    x = [i for i in range(2)]
    g = list(j for j in x)

    def m(s):
        return (
            [super().__class__ for _ in "a"],
            [__class__ for _ in "a"],
            [lambda: s for s in "a"][0](),
        )


print(list(vars(L)), L().m())
