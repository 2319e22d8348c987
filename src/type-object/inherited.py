class Animal:
    def __repr__(self):
        return f"some {type(self).__name__}"


class Dog(Animal):
    pass


print(repr(Dog()), "/", str(Dog()))
