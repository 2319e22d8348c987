def show(name, bases, namespace):
    print(name, bases)
    print(list(namespace))
    return 42


class Dog(list, metaclass=show):
    legs = 4


print(Dog)
