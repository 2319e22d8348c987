class Shape:
    def get_sides(self):
        return 0

    sides = property(get_sides)


class Square(Shape):
    def get_sides(self):
        return 4


print(Square().get_sides(), Square().sides)
