class Shy:
    def __add__(self, other):
        print("asked")
        return NotImplemented


try:
    Shy() + Shy()
except TypeError as error:
    print(error)
