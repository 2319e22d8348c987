class Polite:
    def __add__(self, other):
        return NotImplemented


class Rude:
    def __add__(self, other):
        raise TypeError("not with that")


class Helpful:
    def __radd__(self, other):
        return "helped"


for left in (Polite(), Rude()):
    try:
        print(left + Helpful())
    except TypeError as error:
        print(error)
