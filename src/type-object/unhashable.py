class Coin:
    def __eq__(self, other):
        return True


try:
    hash(Coin())
except TypeError as error:
    print(error)
