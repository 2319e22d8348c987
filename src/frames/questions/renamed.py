class Animal:
    def speak(self):
        return "..."


class Dog(Animal):
    def speak(self):
        return "woof " + super().speak()


rex = Dog()
Dog = None
try:
    print(rex.speak())
except TypeError:
    print("TypeError")
