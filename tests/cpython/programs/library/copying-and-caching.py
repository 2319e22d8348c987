import contextlib
import copy
import functools
import operator
import reprlib
from collections import ChainMap, Counter, OrderedDict, UserDict, deque, namedtuple


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)



class Holder:
    __slots__ = "items", "__dict__"

    @functools.cached_property
    def total(self):
        print("adding")
        return sum(self.items)


@functools.singledispatch
def describe(value):
    return "other"


@describe.register
def _(value: int | float):
    return "number"


@functools.lru_cache(maxsize=2)
def square(n):
    return n * n


@contextlib.contextmanager
def bracket(name):
    print("enter", name)
    try:
        yield name
    finally:
        print("leave", name)


one = Holder()
one.items = [1, 2]
print(one.total, one.total, copy.copy(one).items is one.items, vars(copy.deepcopy(one)))
print(describe(True), describe("a"), [square(n) for n in (1, 2, 1, 3, 2)], square.cache_info())
with contextlib.ExitStack() as stack, contextlib.suppress(KeyError):
    print([stack.enter_context(bracket(name)) for name in "ab"])
    {}[0]
Pair = namedtuple("Pair", "left right", defaults=[0])
print(Pair(1), Pair(1)._replace(right=2)._asdict(), operator.attrgetter("left")(Pair(3)))
print(Counter("banana").most_common(2), ChainMap({1: 2}, {3: 4})[3], UserDict(a=1) | {"b": 2})
print(copy.deepcopy([OrderedDict(a=1), deque([1], 2), {1}, bytearray(1), Pair(1), range(2)]))
print(reprlib.repr(list(range(99))), functools.reduce(operator.mul, range(1, 6)))
attempt(lambda: copy.copy(x for x in ()))
