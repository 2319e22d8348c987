class Zoo:
    class Dog:
        pass


Dog = Zoo.Dog
Dog.__name__ = "Wolf"
print(Dog)
try:
    Dog(None)
except TypeError as error:
    print(error)
