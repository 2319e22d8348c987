# The comparisons that sorting, min and max make.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class V:
    def __init__(self, n):
        self.n = n

    def __lt__(self, other):
        print(self.n, "<", other.n, end="; ")
        return self.n < other.n

    def __repr__(self):
        return f"V{self.n}"


def vs(*numbers):
    return [V(n) for n in numbers]


nan = float("nan")
show(lambda: sorted(vs(3, 1, 2, 2, 5, 0)))
show(lambda: sorted(vs(3, 3, 2, 2, 1, 4), reverse=True))
show(lambda: max(vs(1, 3, 2)))
show(lambda: min(vs(1, 0, 2)))
show(lambda: sorted([1, "a"]))
show(lambda: sorted([3, nan, 1, 2]))
show(lambda: max(nan, 1))
show(lambda: max(1, True))
show(lambda: min([], default=0))
show(lambda: max([]))
show(lambda: sorted([(1, V(2)), (1, V(1))]))
show(lambda: sorted("bA", key=str.lower))
show(lambda: sorted([None, None]))
show(lambda: sorted([1], key=1))
show(lambda: sum([[1]], []))
show(lambda: sum([0.1] * 10))
show(lambda: sum([True, 2.5]))
show(lambda: [nan] == [nan])
show(lambda: vs(1) < vs(2))
show(lambda: any([]))
show(lambda: sorted({2: 1, 1: 2}.items()))
