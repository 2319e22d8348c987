class Account:
    rate = 3

    def __init__(self):
        self.balance = 0
        self.moves = 0

    def deposit(self, amount):
        self.balance += amount * self.rate
        self.moves += 1


def main():
    account = Account()
    for n in range(2_000_000):
        account.deposit(n % 10)
        account.balance = account.balance - account.moves % 3
    print(account.balance, account.moves)


main()
