# A set can change under an iterator, or in the middle of a comparison.
def t(f, *args):
    try:
        print(repr(f(*args)))
    except Exception as error:
        print(type(error).__name__, error)


s = set([1, 2, 3])
it = iter(s)
print(next(it), it.__length_hint__())
s.add(4)
t(next, it)
s.remove(4)
t(next, it)
print(it.__length_hint__())

s, seen = set([0]), []
for n in s:
    s.remove(n)
    s.add(n + 1)
    seen.append(n)
print(seen)


class Meddler:
    def __init__(self, name, answer=False, deed=None):
        self.name, self.answer, self.deed = name, answer, deed

    def __hash__(self):
        return 5

    def __eq__(self, other):
        print(self, "==", other)
        deed, self.deed = self.deed, None
        if deed:
            deed()
        return self.answer

    def __repr__(self):
        return self.name


deeds = [
    lambda: s.clear(),
    lambda: s.update(range(100, 120)),
    lambda: s.discard(old),
    lambda: s.add(13),
    lambda: 1 / 0,
]
for deed in deeds:
    for answer in False, True:
        for method in set.add, set.discard, set.__contains__:
            old = Meddler("old", answer, deed)
            s = set([13, old])
            s.remove(13)
            t(method, s, Meddler("other"))
            print(list(s)[:4], len(s))
