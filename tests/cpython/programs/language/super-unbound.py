# A one-argument super binds when it is fetched, and a proxy can pass for an instance.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class A:
    def f(self):
        return "A"


class B(A):
    pass


B.s = super(B)
t(lambda: super(B))
t(lambda: super(B).f)
t(lambda: B().s.f())
t(lambda: super(B, None))
t(lambda: super(B).__self__)


class Proxy:
    __class__ = B


t(lambda: super(B, Proxy()).f())
