class Dog:
    tricks = []


rex, fido = Dog(), Dog()
rex.tricks.append("sit")
print(fido.tricks, vars(rex))
rex.tricks = ["roll"]
print(fido.tricks, vars(rex))
