# What a function, a half-built dictionary and a comprehension let go of first.
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("free", self.name, end="; ")


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


def f(a=Noisy("default"), *, k=Noisy("keyword")):
    pass


f.x, f.__doc__, f.__module__ = Noisy("attribute"), Noisy("doc"), Noisy("module")
del f
N = Noisy
attempt(lambda: {N(1): N(2), N(3): N(4), []: N(5), N(6): N(7)})
attempt(lambda: {N(1): N(2), N(3): N(4), N(5): 1 / 0})
attempt(lambda: {N(1): N(2), **{N(3): N(4)}, N(5): N(6), N(7): 1 / 0})
attempt(lambda: [1 / 0 for b in [N(1), N(11)] for a in [N(2), N(12)]])
attempt(lambda: [N("e") if a.name == 1 else 1 / 0 for a in [N(1), N(2), N(3)]])


def comprehensions():
    x = [0 for a in [N(1)] for b in [N(2)] for c in [N(3)]]
    [N("result") for a in [N(1)] for b in [N(2)]]
    print([0 for a in [N(1)] for b in [N(2)] for c in [N(3)]])


comprehensions()
try:

    class Broken(int, str):
        kept = Noisy("namespace")

        def method(self):
            pass
except TypeError:
    print("failed")
print(gc.collect() > 0)
