import weakref


class Point:
    __slots__ = ("x",)


try:
    weakref.ref(Point())
except TypeError as error:
    print("TypeError:", error)


class Point:
    __slots__ = ("x", "__weakref__")


point = Point()
print(weakref.ref(point)() is point)
