class Point:
    __slots__ = ("x",)
    colour = "red"


point = Point()
try:
    point.colour = "blue"
except AttributeError:
    print("refused")
print(point.colour, Point.colour)
