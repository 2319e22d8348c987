# What __slots__ accepts, and what it leaves out.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


def mk(s, *b, **k):
    return type("X", b, {"__slots__": s, **k})


for s in (
    "ab",
    ["a", "a"],
    {"a": "doc"},
    ("__dict__",),
    ("__weakref__", "b"),
    (x for x in "ab"),
    ("1",),
    (1,),
    ("__p",),
    ("__doc__",),
    ("__module__",),
    ("__slots__",),
):
    t(lambda: list(vars(mk(s))))
t(mk, "a", int)
t(mk, (), int)
t(mk, "a", tuple)
t(mk, "a", str)
t(mk, "a", type)
t(mk, "a", Exception)
t(lambda: mk("a", a=1))
X = mk("a", c=1)
x = X()
t(lambda: x.a)
t(setattr, x, "b", 1)
t(setattr, x, "c", 1)
t(delattr, x, "a")
t(delattr, x, "c")
t(delattr, x, "zz")
t(vars, x)
t(lambda: X.a)
t(X.a.__get__, 1)
t(lambda: x.__weakref__)
X.a = 3
t(setattr, x, "a", 1)
