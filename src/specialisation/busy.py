class Point:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def moved(self, step):
        return Point(self.x + step, self.y - step)


def walk(steps):
    point = Point(0, 0)
    for i in range(steps):
        point = point.moved(i % 7)
    return point.x - point.y


print(walk(100_000))
