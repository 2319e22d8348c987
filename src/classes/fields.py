class Point:
    __slots__ = ("x", "y")


class Place(Point):
    __slots__ = ("name",)


class Plain:
    pass


for cls in Point, Place, Plain:
    print(cls.__name__, cls.__basicsize__)
