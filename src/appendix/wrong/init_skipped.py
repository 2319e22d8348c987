class Dog:
    def __new__(cls):
        super().__new__(cls)

    def __init__(self):
        print("init")


print(Dog())
Dog.__new__ = lambda cls: object.__new__(cls)
Dog()
