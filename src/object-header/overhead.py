import sys


class Plain:
    pass


for thing in [object(), 2.5, [], Plain()]:
    print(type(thing).__name__, sys.getsizeof(thing) - thing.__sizeof__())
