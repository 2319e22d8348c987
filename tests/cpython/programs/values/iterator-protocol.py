# Iterators written in Python, met by the built-ins.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class Count:
    def __init__(self):
        self.n = 0

    def __iter__(self):
        return self

    def __next__(self):
        self.n += 1
        if self.n > 2:
            raise StopIteration("done")
        return self.n


class Old:
    def __getitem__(self, i):
        if i > 2:
            raise IndexError
        return i


class Keys:
    def keys(self):
        return ["a"]

    def __getitem__(self, key):
        return key * 2


class BadKeys:
    def keys(self):
        return 1


c = Count()
show(lambda: list(c))
show(lambda: next(c))
show(lambda: next(c, 0))
show(lambda: list(Old()))
show(lambda: 2 in Old())
show(lambda: reversed(Old()))
show(lambda: type(iter(Old())))
show(lambda: dict(Keys()))
show(lambda: dict(BadKeys()))
show(lambda: dict(zip(Count(), Old())))
show(lambda: sum(Count()))
show(lambda: min(Old()))
show(lambda: list(zip(*[iter("abcd")] * 2)))
show(lambda: iter(c) is c)
show(lambda: "%(k)s" % Keys())
show(lambda: iter(Old()).__length_hint__())
show(lambda: iter("é").__length_hint__())
show(lambda: dict.fromkeys(Old(), 0))
show(lambda: c.__next__.__self__ is c)
show(lambda: iter([]).__next__())
