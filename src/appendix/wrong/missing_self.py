class Dog:
    def bark(self):
        return "woof"


dog = Dog
try:
    dog.bark()
except TypeError as error:
    print("TypeError:", error)

dog = Dog()
print(dog.bark())
