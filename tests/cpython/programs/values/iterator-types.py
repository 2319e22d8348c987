# The iterators made from other iterators.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class Z(zip):
    pass


class N(enumerate):
    def __next__(self):
        return super().__next__()[::-1]


show(lambda: list(zip("ab", "c", strict=True)))
show(lambda: list(zip("a", "cd", strict=True)))
show(lambda: list(zip("a", "b", "cd", strict=True)))
show(lambda: list(zip("a", "b", strict=True)))
show(lambda: list(map(max, "ab", "c", strict=True)))
show(lambda: list(Z("a", "b")))
show(lambda: list(N("ab", start=5)))
show(lambda: next(zip()))
show(lambda: next([]))
show(lambda: reversed(1))
show(lambda: type(reversed((1,))))
show(lambda: list(filter(None, [0, 1])))
show(lambda: enumerate([], "a"))
show(lambda: len(iter([])))
show(lambda: type(iter([]))())
show(lambda: list(iter([1, 2, 3].pop, 1)))
show(lambda: next(iter([]), 5))
show(lambda: reversed(iter([])))
show(lambda: reversed([1]).__length_hint__())
