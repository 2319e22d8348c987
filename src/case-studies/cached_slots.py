from functools import cached_property


class Square:
    __slots__ = ("side",)

    def __init__(self, side):
        self.side = side

    @cached_property
    def area(self):
        print("multiplying")
        return self.side * self.side


tile = Square(3)
try:
    print(tile.area)
except TypeError as error:
    print(error)
