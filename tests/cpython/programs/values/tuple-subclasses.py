# Subclasses of tuple.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class P(tuple):
    __slots__ = ()

    def __new__(cls, x, y):
        return super().__new__(cls, (x, y))

    x = property(lambda self: self[0])


class Q(tuple):
    def __init__(self, a, b):
        pass


class R(tuple):
    def __getitem__(self, i):
        return "r"

    def __iter__(self):
        return iter("it")


show(lambda: P(1, 2).x)
show(lambda: P(1, 2) == (1, 2))
show(lambda: hash(P(1, 2)) == hash((1, 2)))
show(lambda: type(P(1, 2)[:]))
show(lambda: type(P(1, 2) + ()))
show(lambda: type(P(1, 2) * 1))
show(lambda: Q(1, 2))
show(lambda: "%s-%s" % R((1, 2)))
show(lambda: tuple(R((1,))))
show(lambda: list(reversed(R((1, 2)))))
show(lambda: R((1,)))
show(lambda: 1 in R((1,)))
show(lambda: isinstance(1, R((int,))))
show(lambda: hasattr(P(1, 2), "__dict__"))
show(lambda: tuple(x=1))
show(lambda: tuple(1))
show(lambda: P(1, 2).count(1))
show(lambda: tuple.__new__(P, "abc"))
show(lambda: (1, [2]).__hash__())
