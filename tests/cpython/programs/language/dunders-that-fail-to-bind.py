def gone(self):
    raise AttributeError("gone")


class GivesNone:
    def __get__(self, obj, owner):
        print("bound")


def attempt(action):
    try:
        print(action())
    except TypeError as error:
        print(error)


names = ["__iter__", "__contains__", "__bool__", "__repr__", "__hash__"]
for descriptor, others in [
    (GivesNone(), {}),
    (property(gone), {}),
    (property(gone), {"__len__": lambda s: 0, "__getitem__": lambda s, i: [1, 2][i]}),
    (property(gone), {"__len__": property(gone), "__getitem__": property(gone)}),
    (property(gone), {"__len__": lambda s: -1, "__getitem__": None}),
    (property(gone), {"__len__": None, "__del__": property(gone)}),
]:
    a = type("A", (), dict.fromkeys(names, descriptor) | others)()
    attempt(lambda: type(iter(a)))
    attempt(lambda: 1 in a)
    attempt(lambda: bool(a))
    attempt(lambda: repr(a)[:14])
    attempt(lambda: hash(a))


class Row(list):
    __bool__ = __iter__ = property(gone)


print(bool(Row()), list(Row([1])))
