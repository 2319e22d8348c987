# An instance's attributes die in the order of its class's table of names.
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("free", self.name, end="; ")


class Sorted:
    def __init__(self):
        self.b = Noisy("b")
        self.a = Noisy("a")


class Plain:
    pass


Sorted()
first, second = Plain(), Plain()
first.y, first.x = 1, 2
second.x, second.y = Noisy("x"), Noisy("y")
del second
try:
    del first.late
except AttributeError:
    first.early, first.late = Noisy("early"), Noisy("late")
del first
shown = Sorted()
vars(shown).clear()
crowded = Sorted()
for i in range(40):
    setattr(crowded, f"n{i}", i)
del crowded
print([item.name for item in gc.get_referents(Sorted())[:2]])
cycle = Sorted()
cycle.me = cycle
gc.collect()
del cycle
print(gc.collect())


class Meddler:
    def __del__(self):
        global name
        name = None
        print("unbound", end="; ")


name = Meddler()
name = Noisy("new")
print()
