"""An iterator that fills one tuple again keeps the items in it until it next does so."""

import sys
from collections import OrderedDict
from itertools import combinations, pairwise, permutations, product, zip_longest


class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("  del", self.name)


def made(names):
    return map(D, names)


for make in (
    lambda: zip_longest(made("abc"), made("x")),
    lambda: zip_longest(made("a"), made("pq"), made("x"), fillvalue=D("filler")),
    lambda: zip_longest(),
    lambda: pairwise(made("abcd")),
):
    for keeps in False, True:
        iterator, kept = make(), None
        print(type(iterator).__name__, keeps)
        for _ in range(4):
            row = next(iterator, None)
            print("  got", row and [item and item.name for item in row])
            kept = row if keeps else None
            del row
        del iterator
        print("  dropped")
        del kept

ordered = OrderedDict(a=D("a"), b=D("b"))
items = iter(ordered.items())
next(items)
ordered["a"] = None
print("replaced")
next(items)
print("moved on")
del items
ordered[D("key")] = D("value")
ordered.clear()

for iterator in product("ab", "c"), combinations("abc", 2), permutations("abc"):
    first = next(iterator)
    print(sys.getrefcount(first), end=" ")
    second = next(iterator)
    print(sys.getrefcount(first), sys.getrefcount(second))
