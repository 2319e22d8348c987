"""Method calls over a class hierarchy."""


class Shape:
    def __init__(self, name):
        self.name = name

    def weight(self, density):
        return self.area() * density


class Rectangle(Shape):
    def __init__(self, width, height):
        super().__init__("rectangle")
        self.width = width
        self.height = height

    def area(self):
        return self.width * self.height


class Square(Rectangle):
    def __init__(self, side):
        super().__init__(side, side)


class Circle(Shape):
    def __init__(self, radius):
        super().__init__("circle")
        self.radius = radius

    def area(self):
        return 3 * self.radius * self.radius


def main():
    total = 0
    for turn in range(400):
        shapes = [Square(i) if i % 3 else Circle(i) for i in range(500)]
        for _ in range(5):
            for shape in shapes:
                total += shape.weight(turn % 7) % 1000
    print(total)


main()
