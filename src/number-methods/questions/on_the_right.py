class Length(float):
    def __radd__(self, other):
        return "length"


two = Length(2)
print(1.5 + two, 1 + two, two + 1.5)
