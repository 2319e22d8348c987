class Dog:
    def sound(self):
        return "woof"


rex = Dog()
print(rex.sound is rex.sound)

rex.__dict__["sound"] = "miaow"
rex.__dict__["__class__"] = "Cat"
print(rex.sound)
print(rex.__class__)
