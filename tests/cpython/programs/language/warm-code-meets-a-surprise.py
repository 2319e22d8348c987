# Each function is run until its short cuts are in place, and is then given something else.
from collections import namedtuple


def warm(function, usual, *surprises):
    for _ in range(50):
        expected = function(*usual)
    print(function.__name__, expected)
    for arguments in surprises:
        try:
            print("  ", function(*arguments))
        except Exception as error:
            print("  ", type(error).__name__, error)


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("   died", self.name)


def pair(row):
    a, b = row
    return b, a


class Backwards(tuple):
    def __iter__(self):
        return iter(self[::-1])


Point = namedtuple("Point", "x y")
rows = [[3, 4], "ab", Point(5, 6), Backwards((7, 8)), (1,), (1, 2, 3), Point, 9]
warm(pair, [(1, 2)], *([row] for row in rows))

for a, b in ((Noisy(n), Noisy(n.upper())) for n in "pq"):
    print("   have", a.name, b.name)
del a, b


def by_name(f):
    return f(1, c=3)


def plain(a, b=2, c=0):
    return a, b, c


def starred(*args, **named):
    return args, named


def lazy(a, *, c):
    yield a + c


class Caller:
    def __call__(self, a, c=None):
        return "called", a, c

    def method(self, a, c=None):
        return "bound", a, c


class Broken:
    __call__ = None


others = [starred, Caller(), Caller().method, lambda c: 0, lambda a: 0, Broken(), dict]
warm(by_name, [plain], *([f] for f in others))
print(list(by_name(lazy)))


def by_position(f):
    return f(1)


warm(by_position, [Caller().method], *([f] for f in others[:-1]), [Caller.method])


def relay(source):
    result = yield from source
    yield "after", result


def drain(make):
    return list(relay(make()))


def returns():
    yield 1
    return 2


def fails():
    yield 1
    raise KeyError("late")


def stops():
    raise StopIteration
    yield


def reenters():
    def inner():
        yield from outer

    outer = inner()
    return outer


warm(drain, [returns], [fails], [stops], [reenters], [lambda: [1]], [lambda: 1])


class Countdown:
    def __init__(self, left):
        self.left = left

    def __iter__(self):
        return self

    def __next__(self):
        if self.left == 7:
            del Countdown.__next__
        self.left -= 1
        if 4 // self.left < 0:
            raise StopIteration
        return self.left


def total(left):
    return [n for n in Countdown(left)]


warm(total, [0], [3], [8])


class Proxy:
    def __getattr__(self, name):
        if name == "absent":
            raise AttributeError("no such thing")
        return name.upper()


def read(proxy):
    return proxy.field, proxy.field.lower()


class Strict(Proxy):
    def __getattribute__(self, name):
        return "First"


class Failing(Proxy):
    @property
    def field(self):
        return self.absent


own, with_dict = Proxy(), Proxy()
vars(with_dict)["other"] = 1
warm(read, [own], [with_dict], [Strict()], [Failing()])
own.field = with_dict.field = "Own"
print(read(own), read(with_dict))
try:
    own.absent
except AttributeError as error:
    print(error, error.name, error.obj is own)


def cut(row, start, stop):
    return row[start:stop]


warm(
    cut,
    ["héllo", 1, 3],
    ["héllo", -2, None],
    [[1, 2, 3], 2, 1],
    [(1, 2, 3), True, 10**30],
    [b"abc", None, -9],
    [[1], "a", 1],
    [Point(1, 2), 0, 1],
)
whole = (1, 2)
print(cut(whole, None, None) is whole, cut(whole, 0, 9) is whole)
