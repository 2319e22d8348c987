# A class's dictionary is a live, read-only view.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class A:
    x = 1


p = A.__dict__
k = p.keys()
A.y = 2
show(lambda: "y" in k)
show(lambda: list(p))
show(lambda: len(p))
show(lambda: p["q"])
show(lambda: p.get("x"))
show(lambda: list(reversed(p))[0])
show(lambda: (p | {})["x"])
show(lambda: ({} | p)["x"])
show(lambda: p == A.__dict__)
show(lambda: type(p)({"a": 1}))
show(lambda: type(p)({"a": 1}).items())
show(lambda: type(p)([]))
show(lambda: hash(p))
show(lambda: p.pop)
show(lambda: p[[]])
show(lambda: p.copy()["y"])
show(lambda: type(k))
show(lambda: int.__dict__["__add__"])
show(lambda: "x" in vars(int))
show(lambda: type.__dict__["__dict__"])
show(lambda: object.__dict__["__class__"])
show(lambda: type.__dict__["__mro__"])
show(lambda: object.__dict__["__new__"].__name__)
show(lambda: type.__dict__["__call__"])
show(lambda: type.__dict__["__name__"])
show(lambda: property.__dict__["fget"])
show(lambda: type.__dict__["__doc__"])
try:
    p["x"] = 2
except Exception as error:
    print(type(error).__name__, error)


try:
    del p["x"]
except Exception as error:
    print(type(error).__name__, error)


try:
    p |= {}
except Exception as error:
    print(type(error).__name__, error)


try:
    [setattr(A, n + "_", 1) for n in p]
except Exception as error:
    print(type(error).__name__, error)


try:
    [delattr(A, n) for n in vars(A) if n == "x"]
except Exception as error:
    print(type(error).__name__, error)
