# An instance that has shown its `__dict__` still adds names to its class's table.
class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("free", self.name)


class Plain:
    pass


shown, other = Plain(), Plain()
vars(shown)
shown.b = 1
try:
    del shown.c
except AttributeError:
    pass
other.a, other.c, other.b = Noisy("a"), Noisy("c"), Noisy("b")
del other
shown.d, shown.a = Noisy("d"), Noisy("a")
del shown


# After a change of class, the order is still the old class's.
class Other:
    def __init__(self):
        self.z, self.y = Noisy("z"), Noisy("y")


moved = Other()
moved.__class__ = Plain
moved.a = 1
del moved
