class Dog:
    def bark(self):
        return "woof"


def prod(dog):
    return dog.bark()


rex, fido = Dog(), Dog()
for _ in range(10):
    prod(rex)
rex.bark = lambda: "yap"
print(prod(rex), prod(fido))
