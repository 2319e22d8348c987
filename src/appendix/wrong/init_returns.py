class Dog:
    def __init__(self):
        return self


try:
    Dog()
except TypeError as error:
    print("TypeError:", error)


class Dog:
    def __init__(self):
        self.legs = 4


print(Dog().legs)
