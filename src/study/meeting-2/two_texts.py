class Coin:
    def __repr__(self):
        return "coin"


class Penny(Coin):
    def __str__(self):
        return "penny"


print(Coin(), Penny())
print([Coin(), Penny()])
print(Penny)
