# A deque grows and shrinks at either end, and notices being changed.
from collections import deque


def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


d = deque("abc", 4)
for name, *args in [
    ("append", 1),
    ("appendleft", 2),
    ("insert", 1, 3),
    ("pop",),
    ("insert", -1, 3),
    ("rotate", -5),
    ("extendleft", "xy"),
    ("remove", "x"),
    ("remove", "x"),
    ("index", 3, -2),
    ("index", "y", 1),
    ("reverse",),
    ("count", "a"),
    ("__imul__", 10**9),
    ("__delitem__", -1),
    ("__setitem__", 9, 0),
    ("__getitem__", -9),
    ("__add__", [1]),
    ("clear",),
    ("popleft",),
]:
    t(getattr(d, name), *args)
    print(d)

d = deque([1, 2])
d += d
print(d, d + d, 2 * deque([0]), list(reversed(d)), d.maxlen, 2 in d, deque[int])
print(d == deque([1, 2, 1, 2]), d < deque([1, 3]), d == [1, 2, 1, 2], deque(d, 0))
t(hash, d)
t(deque, [], -1)
t(deque, [], 1.0)
t(lambda: [d.append(item) for item in d])
t(lambda: [d.__setitem__(0, item) for item in d])
d.append(d)
print(d)


class Queue(deque):
    pass


class Meddler:
    def __eq__(self, other):
        d.pop()


q = Queue("ab", 3)
q.label = 1
print(q.copy(), q * 2, q.__reduce__()[:3], iter(q).__reduce__()[1])
for method in deque.count, deque.remove, deque.__contains__:
    d = deque([1, 2, 3])
    t(method, d, Meddler())
