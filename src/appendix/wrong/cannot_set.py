from collections import namedtuple

point = namedtuple("Point", "x y")(1, 2)
try:
    point.x = 5
except AttributeError as error:
    print("AttributeError:", error)

print(point._replace(x=5))
