# When itertools' iterators ask for an item, and when they let go.
import itertools as it


def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


class Source:
    def __init__(self, name, n):
        self.name, self.items = name, iter(range(n))

    def __iter__(self):
        return self

    def __next__(self):
        print("asking", self.name)
        return next(self.items)

    def __del__(self):
        print("gone", self.name)


makers = [
    lambda: it.islice(Source("a", 5), 1, 4, 2),
    lambda: it.chain(Source("a", 1), Source("b", 1)),
    lambda: it.zip_longest(Source("a", 1), Source("b", 2)),
    lambda: it.pairwise(Source("a", 3)),
    lambda: it.batched(Source("a", 3), 2),
    lambda: it.cycle(Source("a", 2)),
    lambda: it.takewhile(lambda n: n < 1, Source("a", 3)),
    lambda: it.takewhile(lambda n: next(iter([])), Source("a", 3)),
    lambda: it.compress(Source("a", 3), Source("b", 2)),
]
for make in makers:
    tool = make()
    for _ in range(4):
        print(next(tool, "end"))
    del tool

first, second = it.tee(Source("shared", 2))
print(next(first), next(second), next(second))
(third,) = it.tee(first, 1)
print(list(third), list(first))
del first, second, third

fast, slow = it.tee(range(200))
print(sum(fast), next(slow), sum(slow))
loop, _ = it.tee(map(lambda n: next(loop), [1]))
t(next, loop)
t(it.tee, [], -1)
