# What an object says of itself to copy and pickle.
import copy


def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


def reduced(obj, protocol):
    maker, *rest = obj.__reduce_ex__(protocol)
    return maker.__name__, [list(x) if hasattr(x, "__next__") else x for x in rest]


class Plain:
    def __init__(self):
        self.a = 1


class Slotted:
    __slots__ = "a", "b"

    def __init__(self):
        self.a = 1


class Own:
    def __reduce__(self):
        return Own, ()


class Named:
    answer = (1,), {"b": 2}

    def __getnewargs_ex__(self):
        return self.answer


class Row(list):
    pass


objects = [Plain(), Slotted(), Own(), Named(), Row([1]), {1: 2}, 5, "a", (1,), 2j, {3}]
for obj in objects + [property(), (n for n in ()), {}.keys(), None, range(3), slice(1)]:
    t(reduced, obj, 0)
    t(reduced, obj, 4)
for Named.answer in [], (1,), (1, {}), ((), 1):
    t(reduced, Named(), 2)
t(Plain().__reduce_ex__, "2")
print(vars(copy.deepcopy(Plain())), copy.copy(Slotted()).a, copy.deepcopy({1, (2,)}))


class Indexed:
    def __len__(self):
        return 3

    def __getitem__(self, i):
        return "xyz"[i]

    def __repr__(self):
        return "Indexed()"


table = {1: 2, 3: 4, 5: 6}
sources = [[1, 2, 3], (1, 2, 3), "abc", "äbc", range(3), Indexed(), table, table.items()]
makers = [(f, source) for source in sources for f in (iter, reversed)]
for f, source in makers + [(iter, table.values()), (iter, {1, 2, 3})]:
    iterator = f(source)
    next(iterator)
    print(iterator.__reduce__(), list(copy.copy(iterator)), list(iterator))
    print(iterator.__reduce__())
for iterator in (
    enumerate("abc", 5),
    zip("abc", "def", strict=True),
    map(str.upper, "abc"),
    filter(None, "abc"),
    iter([0, 1, 2, 3].pop, 1),
):
    next(iterator)
    maker, arguments, *state = iterator.__reduce__()
    print(maker, len(arguments), state, list(copy.deepcopy(iterator)))
for state in 1, -5, 99, "1":
    for iterator in iter([1, 2]), reversed([1, 2]), iter("äb"), iter(range(2)):
        t(lambda: (iterator.__setstate__(state), list(iterator)))
for method in len, "a".upper, (1).__add__, str.upper, int.__add__, Slotted.a:
    print(method.__reduce__())
print(copy.copy(Plain().__init__).__name__)
for base in list, dict, tuple, int, str, float, set, bytes, Exception:
    print([hex(type("A", (base,), body).__flags__) for body in ({}, {"__slots__": ()})])
