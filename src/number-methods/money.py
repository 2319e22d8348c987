class Money:
    def __init__(self, pence):
        self.pence = pence

    def __repr__(self):
        return f"{self.pence}p"

    def __add__(self, other):
        if not isinstance(other, Money):
            return NotImplemented
        return Money(self.pence + other.pence)

    def __mul__(self, other):
        if not isinstance(other, int):
            return NotImplemented
        return Money(self.pence * other)

    __rmul__ = __mul__


price = Money(250)
print(price + price, price * 3, 3 * price)
try:
    price * price
except TypeError as error:
    print(error)
