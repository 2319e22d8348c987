import sys


class Plain:
    pass


for obj in 2.5, [], Plain():
    print(type(obj).__name__, sys.getsizeof(obj) - obj.__sizeof__())
