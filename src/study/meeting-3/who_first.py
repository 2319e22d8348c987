class Tagged(float):
    def __radd__(self, other):
        return "tagged"


x = Tagged(0.5)
print(1.0 + x)
print(1 + x)
print(x + 1.0)
print(x + x)
