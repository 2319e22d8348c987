class Dog:
    pass


rex, fido = Dog(), Dog()
rex.name, rex.legs = "Rex", 3
fido.legs, fido.name = 4, "Fido"
del rex.name
rex.name = "King"
print(list(vars(rex)))
print(list(vars(fido)))
