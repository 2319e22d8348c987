class Strict:
    def __add__(self, other):
        raise TypeError("not one of us")


class Friendly:
    def __radd__(self, other):
        return "friendly"


try:
    print(Strict() + Friendly())
except TypeError as error:
    print(error)
