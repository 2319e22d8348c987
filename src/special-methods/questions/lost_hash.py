class Coin:
    def __hash__(self):
        return 7


class Penny(Coin):
    def __eq__(self, other):
        return True


try:
    print(hash(Penny()))
except TypeError:
    print("TypeError")
print(hash(Coin()))
