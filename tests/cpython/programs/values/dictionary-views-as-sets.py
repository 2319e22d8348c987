# Keys and items take the operators of a set, with any iterable on either side.
def t(f):
    try:
        print(f())
    except Exception as error:
        print(type(error).__name__, error)


a, b = {8: 1, 0: 2, 16: 3, 1.0: 4}, {24: 1, 0: 2, 16: 5, 1: 4, 32: 0}
others = [b.keys(), b.items(), set(b), frozenset([1, 8]), [40, 0, (0, 2)], b, 5]
for view in a.keys(), a.items():
    for other in others:
        t(lambda: (view | other, view & other, view - other, view ^ other))
        t(lambda: (other | view, other & view, other - view, other ^ view))
        t(lambda: (view == other, view.isdisjoint(other), view >= other, other > view))

t(lambda: {1: [], 2: 3}.items() ^ {1: []}.items())
t(lambda: {1: []}.items() | set())
t(lambda: {1: []}.items() & [(1, [])])
t(lambda: a.values() | set())
print(a.keys() == set(a), set([0]) < a.keys())
