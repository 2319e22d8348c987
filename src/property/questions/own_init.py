class Circle:
    def __init__(self, radius):
        self.radius = radius

    @property
    def radius(self):
        return 1


try:
    print(Circle(5).radius)
except AttributeError:
    print("AttributeError")
