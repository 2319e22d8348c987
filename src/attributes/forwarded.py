class Dog:
    def bark(self):
        "Makes a noise."


rex = Dog()
Dog.bark.volume = 11
print(rex.bark.__name__, rex.bark.__doc__, rex.bark.volume)
try:
    rex.bark.volume = 12
except AttributeError as error:
    print(error)
