"""CPython's operands. Reads `count name` from each line, and answers in nanoseconds."""

import gc
import importlib
import sys
from collections.abc import Callable
from time import perf_counter_ns

loops = importlib.import_module("loops")

Timer = Callable[[int], int]


def timed(loop: Callable[..., object], *operands: object) -> Timer:
    def timer(count: int) -> int:
        start = perf_counter_ns()
        loop(count, *operands)
        return perf_counter_ns() - start

    return timer


def make_classes(count: int) -> None:
    loops.new_class(count, "Dog", (), {"legs": 4, "speak": speak})
    gc.collect()


def collect_cycles(count: int) -> int:
    elapsed = 0
    for _ in range(count):
        gc.disable()
        for _ in range(100_000):
            first, second = Plain(), Plain()
            first.other, second.other = second, first
        del first, second
        start = perf_counter_ns()
        gc.collect()
        elapsed += perf_counter_ns() - start
        gc.enable()
    return elapsed


def speak(self: object) -> None:
    pass


def instance(cls: type, names: list[str]) -> object:
    new = cls()
    for name in names:
        setattr(new, name, 1000)
    return new


def words(count: int) -> list[str]:
    return [sys.intern(f"k{n}") for n in range(count)]


Plain = type("Plain", (), {})
Point = type("Point", (), {"speak": speak, "p": property(loops.getter, loops.setter)})
point = instance(Point, ["x", "y", "z"])
wide = instance(type("Wide", (), {}), words(100))
slotted = instance(type("Slotted", (), {"__slots__": ("x", "y")}), ["x", "y"])
Stack = type("Stack", (list,), {})
Deep = type("Top", (), {"x": 1000})
for _ in range(8):
    Deep = type("Deep", (Deep,), {})

TIMERS: dict[str, Timer] = {
    "new float, freed": timed(loops.new_float),
    "int + int": timed(loops.add, 1000, 2000),
    "int + float": timed(loops.add, 1000, 2.5),
    "int < int": timed(loops.less, 1000, 2000),
    "instance attribute get": timed(loops.get_attr, point, "y"),
    "instance attribute set": timed(loops.set_attr, point, "y", 2000),
    "__slots__ get": timed(loops.get_attr, slotted, "y"),
    "class attribute, 8 bases up": timed(loops.get_attr, Deep(), "x"),
    "bind a method": timed(loops.get_attr, point, "speak"),
    "property get, native getter": timed(loops.get_attr, point, "p"),
    "make and free an instance": timed(loops.instantiate, Plain),
    "list[i]": timed(loops.get_item, list(range(1000, 1010)), 5),
    "dict[str]": timed(loops.get_item, dict.fromkeys(words(10), 1000), words(10)[5]),
    "property set, native setter": timed(loops.set_attr, point, "p", 2000),
    "attribute get, 100 attributes": timed(loops.get_attr, wide, words(100)[50]),
    "int + int, of a subclass": timed(loops.add, type("Count", (int,), {})(1000), 2000),
    "list[-1]": timed(loops.get_item, list(range(1000, 1010)), -1),
    "dict[int]": timed(loops.get_item, {5: None}, 5),
    "list[i], of a subclass": timed(loops.get_item, Stack(range(1000, 1010)), 5),
    "40-bit int + int": timed(loops.add, 3**25, 7**14),
    "100-bit int + int": timed(loops.add, 3**63, 7**35),
    "100-bit int * int": timed(loops.multiply, 3**63, 7**35),
    "100-bit int % 40-bit int": timed(loops.remainder_of, 3**63, 7**14),
    "200-bit int % 100-bit int": timed(loops.remainder_of, 3**126, 7**35),
    "1,000-bit int + int": timed(loops.add, 3**630, 7**356),
    "1,000-bit int * int": timed(loops.multiply, 3**630, 7**356),
    "make and free a class": timed(make_classes),
    "collect 100,000 cycles": collect_cycles,
}

# The model has next to nothing else alive, so CPython's collector is spared its own.
gc.collect()
gc.freeze()
for line in sys.stdin:
    repeats, operation = line.strip().split(" ", 1)
    print(TIMERS[operation](int(repeats)), flush=True)
