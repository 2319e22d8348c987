import sys

empty = property()
full = property(len, print, print, "A long docstring. " * 100)
print(empty.__sizeof__(), full.__sizeof__(), sys.getsizeof(full))
