class Point:
    __slots__ = ("x", "y")


a, b = Point(), Point()
a.x, b.x = 1, 2
print(Point.__basicsize__, Point.x, a.x, b.x)
try:
    a.z = 3
except AttributeError as error:
    print(error)
