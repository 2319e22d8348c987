import sys


def count_a_local():
    thing = object()
    return sys.getrefcount(thing)


thing = object()
print(sys.getrefcount(thing), count_a_local())
