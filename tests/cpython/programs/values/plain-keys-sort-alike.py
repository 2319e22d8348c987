"""Numbers, strings and tuples of them are ordered as they would be if each were asked."""

import bisect
import heapq
from collections import namedtuple

Pair = namedtuple("Pair", "first second")
NAN = float("nan")


class Loud:
    def __init__(self, n):
        self.n = n

    def __lt__(self, other):
        print(f"{self.n}<{other.n}", end=" ")
        return self.n < other.n

    def __repr__(self):
        return f"L{self.n}"


class Backwards(tuple):
    def __lt__(self, other):
        return self[0] > other[0]


def show(items):
    for reverse in (False, True):
        try:
            print(sorted(items, reverse=reverse))
        except TypeError as error:
            print(error)
    try:
        heap = list(items)
        heapq.heapify(heap)
        bisect.insort(heap, items[0])
        print(min(items), max(items), max(*items), heap)
    except TypeError as error:
        print(error)


show([1, 0.0, True, -0.0, 1.0, 0, False, -1e300, float("inf"), -3])
show([2**53 + 1, 2.0**53, 2**53, 2**53 - 1, -(2**70), 5])
show([3.0, NAN, 1.0, 2.0, NAN])
show(["prefixed-b", "prefixed", "prefixed\0", "", "\0", "é", "z", "prefixed-a", "𝄞"])
show([(1, "b"), Pair(1, "a"), (1.0, "a", 0), (0, None), (1,)])
show([(1, NAN, 2), (1, NAN, 1), (0, 0)])
show([(2, Loud(1)), (1, Loud(2)), (3, Loud(0))])
show([(2, Loud(3)), (1, Loud(2)), (2, Loud(1)), (0, Loud(9))])
show([(1, "a"), (0, 0), (1, 2)])
show([(), (1,), ((1,),)])
show([((((((2,),),),),),), ((((((1,),),),),),)])
show([Backwards([1]), Backwards([3]), Backwards([2])])
show([1, "1"])

numbers = [n * 7919 % 1009 for n in range(700)]
for key in (
    lambda n: n % 10,
    lambda n: f"all alike {n % 90}",
    lambda n: (n % 2, -n % 70),
):
    for reverse in (False, True):
        print(hash(tuple(sorted(numbers, key=key, reverse=reverse))))

print({(1, "a"), (1.0, "a"), (True, "a")}, (NAN,) in {(NAN,)}, 2**70 in {2.0**70})
