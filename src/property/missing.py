class Person:
    name = property(fset=lambda self, value: None)
    age = property(fdel=lambda self: None)


ada = Person()
try:
    del ada.name
except AttributeError as error:
    print(error)
try:
    ada.age = 36
except AttributeError as error:
    print(error)
