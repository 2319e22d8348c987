class Shape:
    def __repr__(self):
        return "a shape"

    def __eq__(self, other):
        return repr(self) == repr(other)


class Circle(Shape):
    def __repr__(self):
        return "a circle"

    @property
    def radius(self):
        "From the centre to the edge."
        return self._radius

    @radius.setter
    def radius(self, value):
        self._radius = abs(value)


print(Circle())
