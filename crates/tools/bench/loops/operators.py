class Money:
    def __init__(self, pence):
        self.pence = pence

    def __add__(self, other):
        return Money(self.pence + other.pence)

    def __lt__(self, other):
        return self.pence < other.pence


def main():
    total, coin, cheap = Money(0), Money(20), 0
    for _ in range(1_000_000):
        total = total + coin
        if coin < total:
            cheap += 1
    print(total.pence, cheap)


main()
