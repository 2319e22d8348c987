class Animal:
    pass


class Dog(Animal):
    pass


print(isinstance(Dog, Animal), isinstance(Dog, type), isinstance(Dog(), type))
