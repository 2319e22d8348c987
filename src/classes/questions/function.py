def announce(name, bases, namespace):
    print("making", name)
    return type(name, bases, namespace)


class Animal(metaclass=announce):
    pass


class Dog(Animal):
    pass


print(type(Dog).__name__)
