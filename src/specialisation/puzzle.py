class Dog:
    pass


def describe(dog):
    return repr(dog.legs + 1)


rex = Dog()
rex.legs = 4
print(describe(rex), describe(rex), describe(rex))
rex.legs = 2.5
print(describe(rex))
Dog.legs = property(lambda self: 1)
print(describe(rex))
repr = float
print(describe(rex))
