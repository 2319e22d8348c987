class Dog:
    def __str__(self):
        return "Rex"


print(Dog(), str([Dog()]).split(" at ")[0])
Dog.__repr__ = lambda self: "Dog('Rex')"
print(Dog(), [Dog()])
