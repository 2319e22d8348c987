class Shy(float):
    def __radd__(self, other):
        print("asked")
        return NotImplemented


x = Shy(0.5)
print(x + 1.0)
print(1.0 + x)
try:
    print(1 + x)
except TypeError:
    print("no answer")
