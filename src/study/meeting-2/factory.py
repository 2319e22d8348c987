class Shape:
    def __new__(cls, sides):
        return object.__new__(Square if sides == 4 else Blob)

    def __init__(self, sides):
        print("Shape", sides)


class Square(Shape):
    def __init__(self, sides):
        print("Square", sides)


class Blob:
    def __init__(self, sides):
        print("Blob", sides)


Shape(4)
Shape(0)
