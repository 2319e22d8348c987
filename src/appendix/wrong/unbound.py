class Dog:
    pass


def bark(self):
    return "woof"


dog = Dog()
dog.speak = bark
try:
    dog.speak()
except TypeError as error:
    print("TypeError:", error)

dog.speak = bark.__get__(dog)
print(dog.speak())
