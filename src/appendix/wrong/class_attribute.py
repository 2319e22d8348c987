class Dog:
    def __init__(self):
        self.legs = 4


try:
    Dog.legs
except AttributeError as error:
    print("AttributeError:", error)

print(Dog().legs)
