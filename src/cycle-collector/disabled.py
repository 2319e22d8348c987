import gc


class Dog:
    def __del__(self):
        print("goodbye,", self.name)


gc.disable()
rex, fido = Dog(), Dog()
rex.name, fido.name = "Rex", "Fido"
fido.friend = fido
del rex, fido
print("collecting")
gc.collect()
