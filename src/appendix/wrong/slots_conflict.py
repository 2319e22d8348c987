try:

    class Point:
        __slots__ = ("x",)
        x = 0
except ValueError as error:
    print("ValueError:", error)


class Point:
    __slots__ = ("x",)

    def __init__(self, x=0):
        self.x = x


print(Point().x)
