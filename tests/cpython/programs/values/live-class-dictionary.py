# Views and iterators of a class's dictionary see its changes.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class A:
    __slots__ = ()
    x = 1


items = vars(A).items()


def orphan():

    class B:
        __slots__ = ()
        y = 2

    return vars(B).keys()


A.z = 3
proxy = type(vars(A))


class M:
    def __getitem__(self, key):
        return key


show(lambda: ("z", 3) in items)
show(lambda: list(items)[-1])
show(lambda: dict(vars(A))["z"])
show(lambda: {**vars(A)}["x"])
show(lambda: type("C", (), dict(vars(A))).z)
show(lambda: type("C", (), vars(A)))
show(lambda: "y" in orphan())
show(lambda: proxy(M())[4])
show(lambda: len(proxy(M())))
show(lambda: str(proxy({1: 2})))
show(lambda: proxy({1: 2}) == {1: 2})
show(lambda: proxy({}) < proxy({}))
show(lambda: sorted(vars(bool))[:3])
show(lambda: vars(int).get("nope", 1))
show(lambda: vars(A).get("x", 1, 2))
show(lambda: "%(x)s" % vars(A))
show(lambda: "{x}".format(**vars(A)))
show(lambda: vars(A) | vars(A) == vars(A))
show(lambda: vars(A) | 1)
show(lambda: vars(int)[[]])
show(lambda: isinstance(vars(A), dict))
show(lambda: bool(vars(A)))
show(lambda: vars(A).keys() == vars(A).keys())
show(lambda: vars(A) == vars(A))
show(lambda: vars(A) != 1)
