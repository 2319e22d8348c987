# Subclasses of dict and list, used as sequences.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class D(dict):
    pass


class L(list):
    pass


class G(dict):
    def __contains__(self, key):
        return True


class W:
    __getitem__ = dict.__getitem__
    __len__ = list.__len__


d = D(a=1)
show(lambda: d["a"])
show(lambda: d["z"])
show(lambda: "a" in d)
show(lambda: L("ab")[-1])
show(lambda: L("ab")[::-1])
show(lambda: L()[0])
show(lambda: L()["a"])
show(lambda: list(reversed(d)))
show(lambda: 1 in G())
show(lambda: 1 in G().keys())
show(lambda: W()[0])
show(lambda: len(W()))
show(lambda: d.__getitem__())
show(lambda: D.__getitem__)
show(lambda: d[[]])
show(lambda: dict.__setitem__)
show(lambda: tuple.__getitem__)
show(lambda: list.__getitem__(L("a"), 0))
show(lambda: d * 2)
show(lambda: 2 * L("a"))
show(lambda: d + d)
try:
    del d[0]
except Exception as error:
    print(type(error).__name__, error)


try:
    x = L("a")
    y = x
    x += "b"
    x *= 2
    print(x is y, y)
except Exception as error:
    print(type(error).__name__, error)


try:
    a, *b = L("abc")
    print(a, b)
except Exception as error:
    print(type(error).__name__, error)
