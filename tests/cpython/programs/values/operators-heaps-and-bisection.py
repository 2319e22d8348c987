# These are built-in functions, which compare in CPython's order and do not bind.
import bisect
import heapq
import operator


def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


class Holder:
    add = operator.add
    items = [5, 6]


print(Holder().add(1, 2), operator.neg, operator.index(True))
for name in "sub mul floordiv truediv mod pow lshift and_ xor ior isub lt ne".split():
    t(getattr(operator, name), 7, 2)
t(operator.add, 1)
t(operator.concat, 1, 2)
t(operator.iconcat, [1], "ab")
t(operator.indexOf, "abc", "z")
print(operator.countOf([1, 1.0, 2], 1), operator.call(max, 1, -2, key=abs))
print(operator.length_hint(iter("abc")), operator.length_hint(5, 9))
for getter in (
    operator.attrgetter("items.__class__", "add"),
    operator.itemgetter(0),
    operator.methodcaller("add", 1, b=2),
):
    print(getter)
    t(getter, Holder())
t(operator.attrgetter, 1)
t(operator.methodcaller)


class Ranked:
    def __init__(self, n):
        self.n = n

    def __lt__(self, other):
        global asked
        asked = (asked * 31 + self.n * 7 + other.n) % 1000003
        return self.n < other.n


asked = 0
for size in 9, 2600:
    for suffix in "", "_max":
        heapify, push, pop, replace, pushpop = (
            getattr(heapq, "heap" + name + suffix)
            for name in ["ify", "push", "pop", "replace", "pushpop"]
        )
        heap = [Ranked(n * 37 % 101) for n in range(size)]
        heapify(heap)
        push(heap, Ranked(50))
        print(pop(heap).n, replace(heap, Ranked(3)).n, pushpop(heap, Ranked(60)).n, asked)
t(heapq.heappop, [])
t(heapq.heappush, (), 1)

row = [1, 2, 2, 3]
print(bisect.bisect_left(row, 2), bisect.bisect(row, 2), bisect.bisect(row, 2, hi=1))
bisect.insort(row, -2, key=abs)
print(row)
t(bisect.bisect, row, 1, -1)
t(bisect.bisect, {}, 1)
