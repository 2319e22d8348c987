class Shy:
    def __add__(self, other):
        return NotImplementedError


class Friendly:
    def __radd__(self, other):
        return "friendly"


try:
    print(Shy() + Friendly())
except NotImplementedError:
    print("raised")
