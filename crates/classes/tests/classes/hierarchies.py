"""Prints random hierarchies, and what CPython makes of each class in them.

python3.14 hierarchies.py 25 > hierarchies.txt

A line is a name, a metaclass or `-`, the bases, and after `=>` the outcome.
"""

import random
import sys

BUILT_IN = [object, object, type, type, int, float, str, tuple, list, dict, bool]


def attempt(name, bases, keywords):
    class New(*bases, **keywords):
        pass

    New.__name__ = name
    return New


def describe(new):
    mro = " ".join(ancestor.__name__ for ancestor in new.__mro__)
    offsets = f"{new.__dictoffset__} {new.__weakrefoffset__}"
    return f"{type(new).__name__}; {new.__base__.__name__}; {offsets}; {mro}"


def hierarchy(rng):
    classes = []
    built_in = rng.sample(BUILT_IN, rng.choice([0, 1, 2, 3]))
    for name in "ABCDEFGHIJ":
        pool = classes + built_in
        bases = rng.sample(pool, min(len(pool), rng.choice([0, 1, 1, 2, 2, 2, 3, 4])))
        if rng.random() < 0.03:
            bases += bases[:1]
        metas = [ty for ty in classes if issubclass(ty, type)]
        meta = rng.choice(metas) if metas and rng.random() < 0.6 else None
        try:
            classes.append(attempt(name, bases, {"metaclass": meta} if meta else {}))
            outcome = describe(classes[-1])
        except TypeError as error:
            outcome = f"TypeError: {error}"
        names = [base.__name__ for base in bases]
        print(name, meta.__name__ if meta else "-", *names, "=>", outcome)


for seed in range(int(sys.argv[1])):
    hierarchy(random.Random(seed))
