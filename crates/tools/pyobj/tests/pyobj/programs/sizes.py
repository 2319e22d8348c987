"""Ways to make an object, and what tracemalloc says that each one costs.

Whatever an object points to is made beforehand, so that only its own bytes are new.
"""

import collections
import dataclasses
import gc
import tracemalloc

NAMES = [f"name{i}" for i in range(40)]
NUMBERS = list(range(100))
Pair = collections.namedtuple("Pair", "left right")


def fill(obj, names):
    for name in names:
        setattr(obj, name, None)
    return obj


def instance(base=object, *args, names=3, after=50, then=id, **namespace):
    """Makes instances of a new class, once it has had so many."""

    def make():
        obj = fill(cls(*args), chosen)
        then(obj)
        return obj

    cls, chosen = type("Made", (base,), namespace), NAMES[:names]
    for _ in range(after):
        make()
    return make


@dataclasses.dataclass
class Record:
    x: int
    y: int
    z: int


@dataclasses.dataclass(slots=True, weakref_slot=True)
class Slotted:
    x: int
    y: int


def grown():
    items = []
    for number in NUMBERS:
        items.append(number)
    return items


def counting(a=1, b=2):
    yield a + b


def warm(make):
    for _ in range(50):
        make()
    return make


KINDS = {
    "three slots": lambda: instance(__slots__=NAMES[:3]),
    "no slots": lambda: instance(names=0, __slots__=()),
    "slots and a dict": lambda: instance(__slots__=["__dict__", NAMES[0]]),
    "three attributes": lambda: instance(),
    "no attributes": lambda: instance(names=0),
    "nine attributes": lambda: instance(names=9),
    "too many to share": lambda: instance(names=40),
    "second of its class": lambda: instance(after=1),
    "tenth of its class": lambda: instance(after=9),
    "after vars": lambda: instance(then=vars),
    "a key that is no name": lambda: instance(then=lambda o: vars(o).setdefault(1)),
    "a new dict": lambda: instance(then=lambda o: setattr(o, "__dict__", {1: 2})),
    "child of slots": lambda: instance(Slotted, 1, 2),
    "child of int": lambda: instance(int, 2**70),
    "child of float": lambda: instance(float, 2.5),
    "child of str": lambda: instance(str, "caf\xe9"),
    "child of bytes": lambda: instance(bytes, b"abc"),
    "child of tuple": lambda: instance(tuple, (1, 2, 3)),
    "child of list": lambda: instance(list, NUMBERS),
    "child of dict": lambda: instance(dict, {1: 2}),
    "child of set": lambda: instance(set, NUMBERS),
    "child of Exception": lambda: instance(Exception),
    "dataclass": lambda: warm(lambda: Record(1, 2, 3)),
    "dataclass with slots": lambda: warm(lambda: Slotted(1, 2)),
    "named tuple": lambda: warm(lambda: Pair(1, 2)),
    "object": lambda: object,
    "ascii": lambda: warm(lambda: NAMES[0] * 3),
    "wide text": lambda: warm(lambda: NAMES[0] + "\U0001f40d"),
    "bytes": lambda: warm(lambda: bytes(NUMBERS)),
    "bytearray": lambda: warm(lambda: bytearray(NUMBERS)),
    "tuple": lambda: warm(lambda: tuple(NUMBERS)),
    "list": lambda: warm(grown),
    "empty dict": lambda: warm(lambda: {}),
    "dict of names": lambda: warm(lambda: dict.fromkeys(NAMES)),
    "dict of numbers": lambda: warm(lambda: dict.fromkeys(NUMBERS)),
    "small set": lambda: warm(lambda: {1, 2}),
    "large set": lambda: warm(lambda: frozenset(NUMBERS)),
    "function": lambda: warm(lambda: lambda: 0),
    "generator": lambda: warm(counting),
}


def measured(kind):
    """Prints the size of one such object, and returns it."""
    make = KINDS[kind]()
    tracemalloc.start()
    # A collection empties the free lists, whose blocks tracemalloc would miss.
    gc.collect()
    gc.collect()
    tracemalloc.clear_traces()
    obj = make()
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    print(size)
    return obj
