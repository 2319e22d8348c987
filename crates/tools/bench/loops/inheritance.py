class Parcel:
    def __init__(self, weight):
        self.weight = weight

    def cost(self):
        return self.weight


class Express(Parcel):
    def __init__(self, weight):
        super().__init__(weight)

    def cost(self):
        return super().cost() + 1


def main():
    total = 0
    for n in range(500_000):
        total += Express(n).cost()
    print(total)


main()
