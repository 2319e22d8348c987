class Animal:
    pass


class Dog(Animal):
    pass


try:

    class Puppy(Animal, Dog):
        pass
except TypeError as error:
    print("TypeError:", error)


class Puppy(Dog, Animal):
    pass


print([cls.__name__ for cls in Puppy.__mro__])
