import gc


class Dog:
    def __del__(self):
        print(self.name, "says goodbye to", self.friend.name)


gc.collect()  # Start with no garbage.
rex, fido = Dog(), Dog()
rex.name, rex.friend = "Rex", fido
fido.name, fido.friend = "Fido", rex
kennel = [rex]

del rex, fido
print("without the names:", gc.collect())
del kennel
print("the kennel is gone")
print("without the kennel:", gc.collect())
