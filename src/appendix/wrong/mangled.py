class Account:
    def __init__(self):
        self.__balance = 10


class Savings(Account):
    def show(self):
        return self.__balance


try:
    Savings().show()
except AttributeError as error:
    print("AttributeError:", error)

print(vars(Savings()))
