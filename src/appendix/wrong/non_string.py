class Dog:
    def __str__(self):
        return 4


try:
    print(Dog())
except TypeError as error:
    print("TypeError:", error)

Dog.__str__ = lambda self: "4"
print(Dog())
