class Field:
    def __get__(self, instance, owner):
        return self.value

    def __set__(self, instance, value):
        self.value = value


class Dog:
    name = Field()


rex, fido = Dog(), Dog()
rex.name = "Rex"
fido.name = "Fido"
print(rex.name, fido.name)
