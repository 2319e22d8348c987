class Point:
    def __init__(self, x):
        self.x = x

    def __eq__(self, other):
        return self.x == other.x


try:
    hash(Point(1))
except TypeError as error:
    print("TypeError:", error)

Point.__hash__ = lambda self: hash(self.x)
print({Point(1): "found"}[Point(1)])
