class Dog:
    tricks = []


rex, fido = Dog(), Dog()
rex.tricks += ["sit"]
print(fido.tricks, rex.__dict__)
