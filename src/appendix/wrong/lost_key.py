class Point:
    def __init__(self, x):
        self.x = x

    def __hash__(self):
        return self.x


point = Point(1)
labels = {point: "home"}
point.x = 2
print(point in labels, point in list(labels))
point.x = 1
print(labels[point])
