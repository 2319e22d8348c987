class Level:
    def __init__(self, n):
        self.n = n

    def __sub__(self, other):
        return self.n - other

    __rsub__ = __sub__


print(Level(10) - 3, 3 - Level(10))
