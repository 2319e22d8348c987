from functools import cached_property


class Square:
    def __init__(self, side):
        self.side = side

    @cached_property
    def area(self):
        print("multiplying")
        return self.side * self.side


tile = Square(3)
print(tile.area, vars(tile))
print(tile.area)
