# Which of its arguments a built-in looks at first, and what it says of them.
import gc


def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, ascii(str(error)), getattr(error, "__notes__", ""))


class Undecided:
    def __bool__(self):
        raise ValueError("neither")


show(lambda: print(1, flush=Undecided()))
show(lambda: print(1, sep=5, flush=Undecided()))
show(lambda: max(colour=1))
show(lambda: enumerate(start=1))
show(lambda: enumerate([], iterable=[]))
show(lambda: enumerate(start=1, colour=2))
show(lambda: enumerate(colour=1, iterable=[]))
show(lambda: enumerate(iterable=[], start=1, colour=2))
show(lambda: enumerate([], 1, colour=2))
show(lambda: list(enumerate(start=1, iterable="a")))
show(lambda: dict([(1, 2), 3]))
show(lambda: {}.keys().isdisjoint({1: []}.items()))
show(lambda: {1: 2}.keys().isdisjoint({1: []}.items()))
show(lambda: "%\x1f".__mod__(1))
show(lambda: "{!é}".format(1))
show(lambda: "{! }".format(1))
show(lambda: len(("a" * 5000).replace("a", "b" * 5000, 1)))
show(lambda: gc.collect(2**40))
show(lambda: gc.collect(2**70))
show(lambda: gc.set_threshold(1, colour=2))
show(lambda: gc.get_referents(colour=1))
