import sys


def measure(item):
    before = sys.getrefcount(item)
    box = [item] * 1000
    added = sys.getrefcount(item) - before
    print(box.__sizeof__(), "bytes,", added, "new references")


measure(7000)
measure([None] * 1_000_000)
measure(7)
measure(None)
