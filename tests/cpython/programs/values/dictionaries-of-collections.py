# defaultdict, OrderedDict, Counter and namedtuple rest on native code.
from collections import Counter, OrderedDict, defaultdict, namedtuple


def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


d = defaultdict(list, a=[1])
d["b"].append(2)
print(d, d.get("c"), d.copy(), d | {1: 2}, {1: 2} | d, d.__reduce__()[:4])
d.default_factory = None
t(d.__getitem__, (1, 2))
t(defaultdict, 1)


class Watched(defaultdict):
    def __setitem__(self, key, value):
        print("set", key)


d = Watched(lambda: d.setdefault(1, "inner") and "outer")
print(d[1], d[2], dict(d))

o = OrderedDict.fromkeys("abcd", 0)
o.move_to_end("a")
o.move_to_end("d", last=False)
print(o, o.keys(), o.values(), list(reversed(o.items())), dict(o), dict.keys(o))
print(o.popitem(), o.popitem(last=False), o.pop("b"), o.setdefault("e", 1), vars(o))
print(o == {"e": 1, "c": 0}, o == OrderedDict(e=1, c=0), o == o.copy(), {0: 0} | o)
print(o.keys() & ["c"], o.items() == {("c", 0), ("e", 1)}, o.__reduce__()[:4])
t(o.move_to_end, "z")
t(OrderedDict().popitem)
t(OrderedDict, [(1,)])
t(OrderedDict, [], [])
t(lambda: [o.move_to_end(key) for key in o])
o["self"] = o
print(o)


class Logged(OrderedDict):
    def __setitem__(self, key, value):
        print("set", key)
        super().__setitem__(key, value)


logged = Logged({1: 2}, a=3)
logged |= [(4, 5)]
logged.setdefault(6)
print(logged.copy())

print(Counter("abracadabra").most_common(3))
t(Counter, [[]])

Point = namedtuple("Point", "x y")
p = Point(1, 2)
print(p.y, Point.x, Point.x.__doc__, p._replace(x=5))
t(setattr, p, "x", 0)
t(Point.x.__get__, [])
t(Point.y.__get__, (1,))
