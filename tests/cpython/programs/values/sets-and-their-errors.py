# What sets refuse, what their subclasses get, and how they print.
import gc
import sys


def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


class Bag(set):
    __hash__ = object.__hash__


class Frozen(frozenset):
    def __init__(self, items=(), label=None):
        self.label = label


class Outer:
    class Odd:
        __hash__ = None


for kind in set, frozenset, Bag, Frozen:
    s = kind([1, 2])
    print(s, kind(), type(s | s), type(s.copy()), s.copy() is s, kind(s) is s)
    print(sys.getsizeof(s), s.__reduce__(), set([1]) in s)
    t(kind, 1, 2)
    t(kind, label=1)
    t(kind, [Outer.Odd()])
    t(s.union, other=1)
    t(s.intersection, [[]])
    t(s.isdisjoint, [[]])
    t(lambda: s | [1])
    t(lambda: s < [1])
    print(s < s, s <= s, s > set([1]), s == frozenset([2, 1.0]), s != [1, 2])

s = set([frozenset([1]), (2, 3)])
t(hash, s)
t(s.remove, (4, 5))
t(s.remove, set([1]))
t(s.remove, set([1]))
t(s.discard, [])
t(s.pop)
t(s.pop)
t(s.add, set())
print(set([1]) & set([1.0]), set([1.0]) & set([1, 2]), set([True]) | set([1]))
print(set[int], frozenset[str], hash(frozenset()), hash(frozenset([-1, 0, 1])))

same = s = set([1, 2, 3])
s |= frozenset([9])
s &= set([1, 2, 9])
s -= set([1])
s ^= set([2, 4])
print(s, s is same)
s.__init__([5])
print(s)
t(type, "Slotted", (set,), {"__slots__": ["__weakref__"]})

bag = Bag()
bag.add(bag)
print(bag, gc.get_referents(set([8, 1])))


class Noisy:
    def __init__(self, n):
        self.n = n

    def __hash__(self):
        print("hash", self.n)
        return self.n

    def __del__(self):
        print("gone", self.n)


s = set([Noisy(3), Noisy(1), Noisy(2)])
set(dict.fromkeys(s.copy()))
next(iter(s)).owner = s
del s
print("collecting")
gc.collect()
