class Keeps:
    def __init__(self, size):
        pass


class Passes(Keeps):
    def __new__(cls, size):
        return object.__new__(cls, size)


for kind in Keeps, Passes:
    try:
        kind(3)
        print(kind.__name__, "accepts")
    except TypeError:
        print(kind.__name__, "refuses")
