# What each of itertools' iterators gives, and what it objects to.
import itertools as it


def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


def show(tool, *args, **kwargs):
    t(lambda: list(it.islice(tool(*args, **kwargs), 14)))


odd = lambda n: n % 2
show(it.accumulate, [1, 2, 3])
show(it.accumulate, [3, 1, 4], max, initial=2)
show(it.accumulate, [], None, 0)
show(it.batched, "abcde", 2)
show(it.batched, "abcde", 2, strict=True)
show(it.batched, "a", 0)
show(it.chain, "ab", [], [1])
show(it.chain, "ab", 5)
show(it.chain.from_iterable, ["ab", "c"])
show(it.compress, "abcd", [1, 0, 1])
show(it.count, 2**63 - 3)
show(it.count, True, 0.5)
show(it.count, "1")
show(it.cycle, "abc")
show(it.cycle, "")
for tool in it.dropwhile, it.takewhile, it.filterfalse:
    show(tool, odd, [1, 3, 4, 5])
    show(tool, None, [0, 1])
    show(tool, odd, seq=[])
for bounds in [3], [None], [2, None, 3], [5, 2], [-1], [-1, 2], [0, 2, 0], ["a"], []:
    show(it.islice, range(9), *bounds)
show(it.pairwise, "abc")
show(it.repeat, "a", -1)
show(it.starmap, pow, [(2, 3), [3, 2]])
show(it.zip_longest, "abc", "d", "ef", fillvalue="-")
show(it.zip_longest, "a", fill=1)
show(it.zip_longest)
for tool in it.combinations, it.combinations_with_replacement, it.permutations:
    for r in 0, 2, 3, 5, -1, 1.0:
        show(tool, range(4), r)
    show(tool, [], 1)
show(it.product, "ab", range(2), repeat=2)
show(it.product, "ab", [])
show(it.product, 5, repeat=0)
show(it.product, repeat=-1)

print([(key, "".join(group)) for key, group in it.groupby("aAbccC", str.lower)])
print([(key, list(group)) for key, group in list(it.groupby("aab"))])
print(it.count(), it.count(1.5), it.count(3, 2), it.repeat(1), it.repeat([], 2))
t(it.repeat(1).__length_hint__)
print(it.chain[int], it.chain, type(it.tee("")[0]))


class Counting(it.count):
    pass


print(Counting(5), next(Counting(5)))
