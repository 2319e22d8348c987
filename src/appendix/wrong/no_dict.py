class Point:
    __slots__ = ("x", "y")


point = Point()
try:
    point.z = 3
except AttributeError as error:
    print("AttributeError:", error)


class Roomy(Point):
    pass


point = Roomy()
point.z = 3
print(vars(point))
