class Plain:
    pass


class Shiny:
    def __repr__(self):
        return "shiny"


class Coin(Plain, Shiny):
    pass


print(Plain.__repr__ is object.__repr__)
print(Coin())
print(Coin)
