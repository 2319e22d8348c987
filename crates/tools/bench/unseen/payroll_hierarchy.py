"""Monthly pay through overridden methods, super() and properties."""

ROUNDS = 7400


class Employee:
    def __init__(self, base):
        self.base = base

    @property
    def rate(self):
        return 20

    def gross(self, month):
        return self.base

    def net(self, month):
        gross = self.gross(month)
        return gross - gross * self.rate // 100


class Seller(Employee):
    def gross(self, month):
        return super().gross(month) + month % 12 * 35


class Manager(Seller):
    @property
    def rate(self):
        return 35

    def gross(self, month):
        return super().gross(month) + 900


class Intern(Employee):
    def net(self, month):
        return self.base // 2


def main():
    kinds = [Employee, Seller, Manager, Intern, Seller]
    staff = [kinds[i % 5](2000 + i * 7) for i in range(500)]
    total = 0
    for month in range(ROUNDS):
        for person in staff:
            total += person.net(month)
    print(total)


main()
