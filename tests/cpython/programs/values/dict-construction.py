# Making dictionaries from other things.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: dict([1]))
show(lambda: dict(["ab", "c"]))
show(lambda: dict(1))
show(lambda: dict([([], 1)]))
show(lambda: dict(a=1) | [])
show(lambda: {}.pop([]))
show(lambda: {}.popitem())
show(lambda: dict.fromkeys("ab"))
show(lambda: {1: 2}.get([]))
show(lambda: dict([(1, 2)], a=1))
show(lambda: {}[1, 2])
show(lambda: {}.fromkeys("a", 1))
show(lambda: dict.__dict__["__getitem__"])
show(lambda: dict.__getitem__)
show(lambda: dict.__contains__)
show(lambda: list.__getitem__)
show(lambda: {}.__getitem__.__name__)
show(lambda: type([].__getitem__))
