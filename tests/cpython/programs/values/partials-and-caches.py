# What partial and lru_cache pass on, and what they keep alive.
from functools import Placeholder, cmp_to_key, lru_cache, partial, reduce


def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


def echo(*args, **kwargs):
    return args, kwargs


inner = partial(echo, Placeholder, 2, a=1)
outer = partial(inner, 1, 3, b=2)
print(outer(4, a=0), outer.func is echo, outer.args, partial(max, 1, key=abs))
inner.note = "kept"
print(partial(inner).func is inner, vars(inner), inner.__reduce__()[2][1:])
t(inner)
t(partial, echo, Placeholder)
t(partial, 1)
t(setattr, inner, "func", max)
t(inner.__setstate__, (max, [], None, None))


class Noisy:
    size = partial(lambda extra, self: self.n + extra, 10)

    def __init__(self, n):
        self.n = n

    def __del__(self):
        print("gone", self.n)

    @lru_cache(maxsize=2)
    def double(self):
        return self.n * 2


first = Noisy(1)
print(first.size(), first.double(), Noisy(2).double(), first.double())
del first
print(Noisy(3).double(), Noisy.double.cache_info())
Noisy.double.cache_clear()

for options in {"maxsize": None}, {"typed": True}, {"maxsize": 0}:
    cached = lru_cache(**options)(echo)
    print(cached(1), cached(1.0), cached(True), cached(1, a=2), cached(1.0, a=2))
    t(cached, [])
    print(cached.cache_info(), cached.__wrapped__ is echo, type(cached))

print(reduce(pow, [2, 3, 2]), reduce(pow, [], initial=7))
t(reduce, pow, [])
t(reduce, pow, 1)
backwards = cmp_to_key(lambda a, b: b - a)
print(sorted([1, 3, 2], key=backwards), backwards(1).obj)
t(lambda: backwards(1) < 1)
