class Animal:
    pass


class Dog(Animal):
    pass


for cls in (object, Animal, Dog):
    print(cls.__name__, "__dict__" in vars(cls))
print(type(vars(Animal)["__dict__"]).__name__)
