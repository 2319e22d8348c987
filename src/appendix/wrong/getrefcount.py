import sys

names = []
print(sys.getrefcount(names))
print(sys.getrefcount(7) > 1_000_000, sys.getrefcount(None) > 1_000_000)
