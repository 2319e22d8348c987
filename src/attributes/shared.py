class Dog:
    legs = 4


rex, fido = Dog(), Dog()
rex.legs -= 1
print(rex.legs, fido.legs, rex.__dict__, fido.__dict__)
del rex.legs
print(rex.legs)
