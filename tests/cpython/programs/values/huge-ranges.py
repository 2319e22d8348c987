# A range's bounds can be of any size.
def show(action):
    try:
        print(repr(action()))
    except BaseException as error:
        print(type(error).__name__, error)


edges = [0, 5, -7, 2**63 - 1, -(2**63), 2**63, 10**30]
for start, stop, step in [(a, b, c) for a in edges[::2] for b in edges[1::2] for c in [1, -3, 2**62, -(10**29)]]:
    r = range(start, stop, step)
    ends = [(type(it).__name__[0], next(it, None), next(it, None), it.__length_hint__()) for it in [iter(r), reversed(r)]]
    print(r, bool(r), ends, r[1:-1:2], r[::-1], 5 in r, r == r[:], r and hash(r) == hash(r[:]))
r = range(10**30, 10**31, 7)
print(r[-1], r[10**20], r.index(10**30 + 14), r.count(10**30), r.count(3), range(3).index(2.0), range.start)
for action in [lambda: len(r), lambda: list(r), lambda: r[10**40], lambda: r.index(1), lambda: range(3).index("a")]:
    show(action)
for it in [iter(r), iter(range(1, 20, 4))]:
    it.__setstate__(2)
    print(next(it), it.__reduce__()[1:])
print(slice(None, None, -(2**70)).indices(10**25), slice(-(10**24), None).indices(10**25))
