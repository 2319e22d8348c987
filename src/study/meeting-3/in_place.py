class Tally:
    def __init__(self, n):
        self.n = n

    def __iadd__(self, other):
        if not isinstance(other, int):
            return NotImplemented
        self.n += other
        return self

    def __add__(self, other):
        return Tally(self.n + other)


mine = yours = Tally(0)
for step in (1, 0.5, 1):
    mine += step
    print(mine.n, yours.n)
