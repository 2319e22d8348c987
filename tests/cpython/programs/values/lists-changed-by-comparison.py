# A list or dictionary that a comparison changes.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class Clear:
    def __init__(self, victim):
        self.victim = victim

    def __eq__(self, other):
        self.victim.clear()
        return other == 2

    def __hash__(self):
        return 1

    def __index__(self):
        self.victim.clear()
        return 1

    def __repr__(self):
        self.victim.clear()
        return "c"


def on(use, make=list):
    x = [1, 2, 3] if make is list else {1: 1, 2: 2}
    return (use(x, Clear(x)), x)


show(lambda: on(lambda x, c: x.index(c)))
show(lambda: on(lambda x, c: x.count(c)))
show(lambda: on(lambda x, c: x.remove(c)))
show(lambda: on(lambda x, c: c in x))
show(lambda: on(lambda x, c: x[c]))
show(lambda: on(lambda x, c: x[c:]))
show(lambda: on(lambda x, c: x.pop(c)))
show(lambda: on(lambda x, c: x.insert(c, 5)))
show(lambda: on(lambda x, c: x * c))
show(lambda: on(lambda x, c: x.__setitem__(slice(c, None), "ab")))
show(lambda: on(lambda x, c: x.insert(0, c) or repr(x)))
show(lambda: on(lambda x, c: x == [c, 2, 3]))
show(lambda: on(lambda x, c: x.get(c), dict))
show(lambda: on(lambda x, c: x.pop(c, 0), dict))
show(lambda: on(lambda x, c: x.__delitem__(slice(None, None, c))))
