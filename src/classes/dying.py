class Noisy(str):
    def __del__(self):
        print(self, "dies")


class Dog:
    pass


rex, fido = Dog(), Dog()
rex.name = rex.bone = rex.collar = None

fido.collar = Noisy("collar")
fido.name = Noisy("name")
fido.bone = Noisy("bone")
del fido
