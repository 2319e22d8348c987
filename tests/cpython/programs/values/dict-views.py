# Views follow their dictionary.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


d = {"a": 1, "b": 2}
show(lambda: list(reversed(d)))
show(lambda: list(reversed(d.items())))
show(lambda: list(reversed(d.values())))
show(lambda: d.keys() <= {"a": 1, "b": 1, "c": 1}.keys())
show(lambda: d.keys() > d.keys())
show(lambda: d.keys().isdisjoint("c"))
show(lambda: hash(d.keys()))
show(lambda: d.keys()[0])
show(lambda: d.values() == d.values())
show(lambda: 1 in d.values())
show(lambda: d.keys() == ["a", "b"])
show(lambda: type(reversed(d)))
show(lambda: type(d.keys())())
show(lambda: type(iter("a")))
show(lambda: type(iter("é")))
show(lambda: iter(d).__length_hint__())
show(lambda: iter([1]).__length_hint__())
try:
    e = {}
    e[1] = e.values()
    print(e)
except Exception as error:
    print(type(error).__name__, error)


try:
    e = {}
    e[1] = e.items()
    print(e[1])
except Exception as error:
    print(type(error).__name__, error)
