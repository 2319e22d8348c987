"""Decorators, keywords, stars, caches and context managers."""

from contextlib import contextmanager
from functools import lru_cache, partial, singledispatch, wraps

calls = {}


def counted(function):
    @wraps(function)
    def wrapper(*args, **kwargs):
        calls[function.__name__] = calls.get(function.__name__, 0) + 1
        return function(*args, **kwargs)

    return wrapper


@counted
@counted
def price(amount, *, rate=20, discount=0):
    return amount * (100 + rate) // 100 - discount


@lru_cache(maxsize=64)
def band(amount):
    return amount // 10


@singledispatch
def size(value):
    return 1


size.register(str, len)


@contextmanager
def noted(log, name):
    log.append(name)
    try:
        yield name
    finally:
        log.pop()


def main():
    total, log, cheap = 0, [], partial(price, discount=2)
    for turn in range(110_000):
        with noted(log, "sale") as name:
            total += price(turn, rate=5) + cheap(turn) + band(turn % 80)
            total += size(name) + size(turn)
    print(total, calls)


main()
