"""Call handlers through functools wrappers, bound signatures and context managers."""

import inspect
from contextlib import contextmanager
from functools import lru_cache, partial, singledispatch, wraps

ROUNDS = 170000


@contextmanager
def audit(log):
    yield
    log["calls"] += 1


def handler(log, function):
    signature = inspect.signature(function)

    @wraps(function)
    def wrapper(*args, **kwargs):
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        with audit(log):
            return function(**bound.arguments)

    return wrapper


@singledispatch
def weight(value):
    return len(value)


@weight.register(int)
@lru_cache(maxsize=64)
def _(value):
    return value.bit_count()


def quote(item, count=1, *, fee=2):
    return weight(item) * count + fee


def main():
    log = {"calls": 0}
    call = partial(handler(log, quote), fee=5)
    print(sum(call(i % 50 or "none", i % 4) for i in range(ROUNDS)), log)


main()
