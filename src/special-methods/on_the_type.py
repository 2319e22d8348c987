class Dog:
    def __repr__(self):
        return "a dog"


print(repr(Dog()), repr(Dog))
try:
    Dog.__repr__()
except TypeError as error:
    print(error)
