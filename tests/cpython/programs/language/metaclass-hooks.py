# A metaclass gives classes their own operators and attributes.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class M(type):
    def __call__(c, *a, **k):
        print("call", a, k)
        return super().__call__(*a, **k)

    def __getattr__(c, n):
        return n

    def __setattr__(c, n, v):
        print("set", n)
        super().__setattr__(n, v)

    def __len__(c):
        return 0

    def __iter__(c):
        return iter("ab")

    def __repr__(c):
        return "<" + c.__name__ + ">"

    def __getitem__(c, k):
        return "meta"

    def __instancecheck__(c, o):
        return o == 1

    def __subclasscheck__(c, o):
        return o is int

    def __or__(c, o):
        return "or"

    def __init__(c, *a, **k):
        print("init", k)
        super().__init__(*a)

    p = property(lambda c: "meta p")


class A(metaclass=M):
    p = 1

    def __init_subclass__(c, **k):
        print("sub", c, k)

    def __class_getitem__(c, k):
        return "own"


class B(A, z=1):
    pass


A.x = 1
print(
    A.zz,
    bool(A),
    list(A),
    A[0],
    isinstance(1, A),
    issubclass(int, A),
    A | 1,
    A.p,
    A().p,
    B.__mro__,
    "a" in A,
)
t(lambda: A().zz)
t(setattr, A, "p", 1)
print(type("C", (A,), {}), M.__call__(B).__class__, type.__call__(A).__class__)
