class Point:
    def __init__(self, x):
        self.x = x


print(Point(1) == Point(1))
Point.__eq__ = lambda self, other: self.x == other.x
print(Point(1) == Point(1))
