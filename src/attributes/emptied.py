class Point:
    __slots__ = ("x",)

    def move(self):
        "Moves it."


del Point.move.__doc__
print(Point.move.__doc__)

point = Point()
point.x = 1
del point.x
print(hasattr(point, "x"))
