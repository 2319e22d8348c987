class Metres:
    def __mul__(self, factor):
        return "scaled"


print(Metres() * 2)
try:
    2 * Metres()
except TypeError as error:
    print("TypeError:", error)

Metres.__rmul__ = Metres.__mul__
print(2 * Metres())
