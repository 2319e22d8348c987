class Point:
    __slots__ = ("x", "y")


class Labelled(Point):
    def __init__(self):
        self.x, self.y, self.label = 1, 2, "home"


print(Point.__basicsize__, Labelled.__basicsize__, Labelled().__sizeof__())
