class Animal:
    def __init__(self):
        self.legs = 4


class Dog(Animal):
    def __init__(self):
        self.tricks = []


dog = Dog()
try:
    dog.legs
except AttributeError as error:
    print("AttributeError:", error)

Animal.__init__(dog)
print(dog.legs)
