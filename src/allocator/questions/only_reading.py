import sys

shared = (float("1.5"), int("7"), int("7000"))
for i in range(3):
    before = sys.getrefcount(shared[i])
    item = shared[i]
    print(item, sys.getrefcount(shared[i]) != before)
