class Square:
    __slots__ = ("side", "_area")

    def __init__(self, side):
        self.side = side
        self._area = None

    @property
    def area(self):
        if self._area is None:
            print("multiplying")
            self._area = self.side * self.side
        return self._area


tile = Square(3)
print(tile.area)
print(tile.area, hasattr(tile, "__dict__"))
