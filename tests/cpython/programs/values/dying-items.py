# The order in which a container lets go of its items.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class T:
    def __init__(self, n):
        self.n = n

    def __del__(self):
        print("del", self.n, end="; ")

    def __lt__(self, other):
        return self.n < other.n

    def __repr__(self):
        return f"T{self.n}"


def ts():
    return [T(n) for n in (2, 1, 3)]


show(lambda: ts().clear())
show(lambda: ts().__init__())
show(lambda: ts().__imul__(0))
show(lambda: ts().__delitem__(slice(2)))
show(lambda: ts().__delitem__(slice(None, None, -2)))
show(lambda: len(tuple(ts())))
show(lambda: dict(zip("abc", ts())).clear())
show(lambda: max(ts()).n)
show(lambda: min((T(n) for n in (2, 1, 3))).n)
show(lambda: sorted([2, 1, 3], key=T))
show(lambda: max([2, 1, 3], key=T))
show(lambda: [x.n for i, x in enumerate((T(n) for n in (1, 2)))])
show(lambda: [x.n for x, y in zip((T(n) for n in (1, 2)), "ab")])
show(lambda: list(map(str, map(T, (1, 2)))))
show(lambda: ts().pop(0).n)
show(lambda: {1: T(1)}.update({1: T(2)}))
show(lambda: all((T(n) for n in (1, 2))))
show(lambda: slice(*ts()).start.n)
show(lambda: ts().__setitem__(slice(None), []))
show(lambda: {T(1): T(2)}.clear())
show(lambda: ts().sort())
show(lambda: ",".join(map(repr, ts())))
