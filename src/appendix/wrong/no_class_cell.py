class Animal:
    def speak(self):
        return "grunt"


class Dog(Animal):
    pass


Dog.speak = lambda self: super().speak().upper()
try:
    Dog().speak()
except RuntimeError as error:
    print("RuntimeError:", error)

Dog.speak = lambda self: super(Dog, self).speak().upper()
print(Dog().speak())
