class Animal:
    def __str__(self):
        return "animal"


class Dog(Animal):
    def __repr__(self):
        return "dog"


print(str(Dog()), repr(Dog()))
