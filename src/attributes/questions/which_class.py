class Animal:
    @classmethod
    def kind(cls):
        return cls.__name__


class Dog(Animal):
    copied = Animal.kind


print(Dog.kind(), Dog().kind(), Dog.copied())
