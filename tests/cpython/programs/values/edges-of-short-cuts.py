# The built-ins take short cuts with plain values. These are the edges of each.
import bisect
import collections
import functools
import math


def attempt(function, *args, **keywords):
    try:
        print(repr(function(*args, **keywords)))
    except Exception as error:
        print(type(error).__name__, error)


class Key:
    def __init__(self, n):
        self.n = n

    def __hash__(self):
        return 1

    def __eq__(self, other):
        return self.n == getattr(other, "n", other)

    def __repr__(self):
        return f"Key({self.n})"


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("dies", self.name)


# Dictionaries and sets, where plain keys collide with others.
table = {Key(2): "a", 1: "b", "x": "c"}
print(table.get(Key(1)), table.setdefault(Key(3), "d"), table.pop(Key(1)), table)
table.update([(Key(2), "e"), (1.0, "f")], x="g")
table.update({True: "h", Key(4): "i"})
table.update(table)
print(table, table.pop("x"), table.pop("x", None), table.popitem())
print(collections.Counter([1, Key(1), 1.0, Key(2), "a", "a", True]))
tally = collections.Counter({"a": 2**30 - 1, "b": 0.5, "c": True})
tally.update("aabc")
print(tally, dict(**{"a": 1}, **{"b": 2}))
attempt(lambda: dict(**{"a": 1}, **{"a": 2}))
members = {1, 9, 17}
members.discard(9)
members.update([25, Key(1), Key(5), 17])
print(members, set(), list(), dict())
attempt(set, [[]])


@functools.lru_cache(2)
def remembered(*args):
    print("works out", args)


for argument in 1, Key(1), Key(2), 1.0, 1, Key(2):
    remembered(argument)

# Counting, at the ends of a digit and of a word.
for start in -1, True, 2**30 - 1, 2**62 - 1, 2**63 - 1, -(2**63) - 1:
    counting = enumerate("abc", start)
    print(next(counting), counting.__reduce__()[1][1], list(counting))
for bounds in (0,), (5, 0), (5, 0, -2), (-7, 2**30 - 1, 2**29), (True, 2**30, 2**29):
    numbers = range(*bounds)
    print(list(numbers), list(reversed(numbers)), len(numbers))
    print([n for n in (-7, 0, 1, 2, 3, 5) if n in numbers])
attempt(range)
attempt(range, 1, 2, 0)
attempt(range, 1.0)
print([str(n) for n in (0, -1, 9, 10, -(2**63), 2**63 - 1, 10**18)], bin(-5), hex(True))
print((-(2**70) + 1).bit_count(), math.gcd(0, 0), math.gcd(-12, 2**62), math.gcd(6**40, 9))

# Pairs that are kept, and pairs that are used again.
for pair in zip(map(Noisy, "ab"), map(Noisy, "cde")):
    print("turn")
del pair
for i, item in enumerate(map(Noisy, "fg")):
    print("turn", i)
del item

# Slices.
row = [Noisy("h"), Noisy("i"), 3]
row[:2] = 1, 2
row[:] = row
row[1:3] = iter("xy")
print(row, row.pop(), row.pop(-1), row.pop(0), row)
attempt(row.pop)
attempt(row.pop, 0, 1)
attempt(row.pop, index=0)
print("abcdef"[::-2], "abcdef"[4:0:-3], "äbc"[::-1], "abc"[1:2] is chr(98))

# Text.
for text in "", "a", "a=b=c", "=", "é=ü":
    print(text.partition("="), text.rpartition("="), text.startswith("é"), text.endswith(""))
attempt("a".partition, "")
attempt("a".startswith, 1)
print([repr(text) for text in ("", "a b", "it's", 'a"b', "a\\b", "\x7f", "é")])
print("-5".zfill(4), "+".zfill(3), "é".zfill(3), "".zfill(1), "aΣ Éb".lower(), "aß".title())
text = "ab" * 3
print(text.replace("a", "a") == text, text.replace("z", "y") is text)

# A bytearray, alone and while it is lent.
data = bytearray(b"abcdef")
del data[:2]
data[0], data[-1] = 65, 90
data += data[:2]
data[-2:] = b"xyz"
print(data, data.pop(), len(data), data[-1], list(data))
attempt(data.__setitem__, 6, 0)
view = memoryview(data)
data[1] = 66
attempt(data.append, 0)
del view
data.append(33)
print(data, int.from_bytes(b"\x01\x02"))

# Exceptions and patterns.
error = ValueError(1, 2)
before = error.args
error.__init__(1, 2)
print(error.args is before, error.args)
error.__init__(1, 3)
print(error.args, before)


class Names:
    first = second = "a"


class Point:
    __match_args__ = ("x", "y")
    x, y = 1, 2


def describe(subject):
    match subject:
        case {"a": 0, "b": b}:
            return "keys", b
        case {Names.first: _, Names.second: _}:
            return "twice"
        case Point(0, y=y):
            return "axis", y
        case Point(_, x=_):
            return "twice"
        case int(n) | str(n):
            return "itself", n
        case [first, *_]:
            return "row", first
        case Key(_):
            return "none to match"


Pair = collections.namedtuple("Pair", "x y")
for subject in {"a": 0, "b": 1}, {"a": 1, "c": 2}, {}, Point(), True, "s", Pair(3, 4), Key(0):
    attempt(describe, subject)
print(int | str, int | int, (int | str) == (str | int), isinstance("", int | str))
print(bisect.bisect([(1, 9), (2, 8)], 1, key=min), bisect.bisect_left([1, 2, 2], 2))
print(bisect.bisect((1, 2.0, 2), 2), bisect.bisect([1.0, math.nan, 3], 2))
attempt(bisect.bisect, [1, 2], 5, 0, 9)

# Everything at once.
table = {"a": 1, "b": 2, "é": 3}
del table["b"]
for source in table, table.keys(), table.values(), table.items(), {3, 1}, "aĀ", range(3, 0, -2):
    print(list(source), tuple(source), sorted(source), [0, *source], list(reversed(tuple(source))))
print(list(collections.OrderedDict(a=1).items()), "-".join(table), list(reversed("aĀb")))
print(sum([2**62, 2**62, -1]), sum((1, True)), sum([]), sum([1, 0.5]), round(25, -1), round(7))
print(float(2**53 + 1), float(2**63 - 1), math.sqrt(2**62 + 1))

# Long division, where each guess at a digit is as far out as it can be.
edges = [2**bits + step for bits in (0, 30, 34, 60, 90, 120, 150, 420) for step in (-1, 0, 1)]
edges += [3**100, 7**200, (2**150 - 1) * (2**120 + 1), (2**90 + 1) * (2**60 - 1) * 2**30 - 1]
edges += [-n for n in edges]
check = 0
for a in edges:
    assert abs(a) == max(a, 0 - a)
    for b in filter(None, edges):
        quotient, remainder = divmod(a, b)
        assert (quotient, remainder) == (a // b, a % b) and quotient * b + remainder == a
        check = (check * 31 + quotient + 3 * remainder) % 1000003
print(check, edges[-5:])
attempt(divmod, 2**200, 0)


def echo():
    received = yield
    while True:
        try:
            received = yield received
        except KeyError:
            received = yield "caught"


def outer():
    yield from echo()


for generator in echo(), outer():
    attempt(generator.send, 1)
    next(generator)
    print(generator.send(1), generator.throw(KeyError), generator.send(2), next(generator))

# Comparing lists and dictionaries.
nan = math.nan
print([1, 2] == (1, 2), [1, 2] < [1, 2, 0], [[1], "a"] >= [[1.0], "b"], [nan] == [nan])
print([nan] == [float("nan")], [1, Key(2)] == [1, 2], [[[[[1]]]]] != [[[[[1]]]]], [1] == [1, 1])
print({1: [2], "a": nan} == {"a": nan, 1.0: [2]}, {1: 2} != {2: 2}, {Key(1): 0} == {1: 0})
attempt(lambda: {1: 2} < {1: 3})
attempt(lambda: [1] < ["a"])
table = {Key(2): 0, 1: Noisy("j")}
del table[1]
attempt(lambda: exec("del table[1]"))
