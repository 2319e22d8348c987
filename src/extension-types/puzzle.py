import sys


def import_twice(name):
    first = __import__(name)
    del sys.modules[name]
    return first, __import__(name)


old, new = import_twice("_datetime")
print(old.date is new.date)

old, new = import_twice("array")
print(old.array is new.array)
try:
    print(old.array("i", [1]) + new.array("i", [2]))
except TypeError as error:
    print(error)
