import weakref


class Dog:
    pass


kennel = {}


def register(name, dog):
    kennel[name] = weakref.ref(dog, lambda weak: kennel.pop(name))


rex, fido = Dog(), Dog()
register("Rex", rex)
register("Fido", fido)
print(list(kennel))
del rex
print(list(kennel))
del fido
print(list(kennel))
