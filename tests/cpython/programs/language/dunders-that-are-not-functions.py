# A special method is bound as any other attribute is.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class Call:
    def __call__(s, *a):
        return len(a)


class Desc:
    def __get__(s, o, c):
        print("get")
        return lambda *a: 7


class A:
    __len__ = Call()
    __neg__ = staticmethod(lambda: "s")
    __pos__ = classmethod(lambda c: c.__name__)
    __add__ = Desc()
    __getitem__ = len
    __invert__ = property(lambda s: lambda: 1)
    __enter__ = Desc()
    __exit__ = Call()
    __call__ = int


a = A()
print(len(a), -a, +a, a + 1, a["abc"], ~a, a("3"))
with a as v:
    print(v)


class R:
    @property
    def __iter__(s):
        raise KeyError("it")


t(iter, R())
