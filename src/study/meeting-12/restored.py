class Animal:
    @classmethod
    def make(cls):
        return cls()


class Dog(Animal):
    pass


class Puppy(Dog):
    pass


original = Dog.make
Dog.make = lambda: "a fake"
Dog.make = original
for cls in Animal, Dog, Puppy:
    print(type(cls.make()).__name__, "make" in vars(cls))
