class Circle:
    @property
    def radius(self):
        return self._radius


circle = Circle()
try:
    circle.radius = 2
except AttributeError as error:
    print("AttributeError:", error)


class Adjustable(Circle):
    @Circle.radius.setter
    def radius(self, value):
        self._radius = value


circle = Adjustable()
circle.radius = 2
print(circle.radius)
