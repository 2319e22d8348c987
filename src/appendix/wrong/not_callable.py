class Basket:
    def __init__(self):
        self.size = 3

    def size(self):
        return 3


try:
    Basket().size()
except TypeError as error:
    print("TypeError:", error)

print(Basket().size)
