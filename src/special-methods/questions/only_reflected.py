class Tail:
    def __radd__(self, other):
        return "added"


class Other:
    pass


for left in Other(), Tail():
    try:
        print(left + Tail())
    except TypeError:
        print("TypeError")
