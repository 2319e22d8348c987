# The library's native containers let go in CPython's order, and their cycles are collected.
import gc
import itertools
from collections import OrderedDict, defaultdict, deque
from functools import cache, lru_cache, partial
from operator import itemgetter


class Noisy:
    def __init__(self, name):
        self.name = name

    def __call__(self):
        pass

    def __del__(self):
        print("gone", self.name)


def ordered(a, b):
    result = OrderedDict([(1, a), (2, b)])
    result.move_to_end(1)
    return result


def remembering(decorator):
    def make(a, b):
        function = decorator(lambda x: None)
        function(a), function(b), function(a)
        return function

    return make


makers = [
    lambda a, b: deque([a, b]),
    lambda a, b: defaultdict(a, {1: b}),
    ordered,
    lambda a, b: OrderedDict.fromkeys([a, b]),
    lambda a, b: partial(a, b),
    lambda a, b: itemgetter(a, b),
    lambda a, b: itertools.product([a], [b]),
    lambda a, b: itertools.tee([a, b]),
    remembering(cache),
    remembering(lru_cache(5)),
]
for make in makers:
    holder = make(Noisy("a"), Noisy("b"))
    print("dropping", type(holder).__name__)
    del holder
    first = Noisy("in a cycle")
    first.holder = make(first, None)
    del first
    print("collecting")
    gc.collect()

window = deque(maxlen=1)
window.append(Noisy("first"))
window.append(Noisy("second"))
window.clear()

nest = None
for _ in range(20_000):
    nest = deque([OrderedDict(inner=frozenset([partial(print, nest)]))])
del nest
print("done")
