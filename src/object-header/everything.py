import sys


def greet():
    pass


for thing in [greet, lambda: 0, int, sys]:
    print(type(thing).__name__, isinstance(thing, type))
