import sys
from array import array
from datetime import date


class Dog:
    pass


for cls, args in (date, (2000, 1, 1)), (array, "i"), (Dog, ()):
    before = sys.getrefcount(cls)
    instances = [cls(*args) for _ in range(100)]
    added = sys.getrefcount(cls) - before
    try:
        cls.colour = "red"
        print(cls.__name__, added, "changed")
    except TypeError:
        print(cls.__name__, added, "refused")
