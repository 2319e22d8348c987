import weakref


class Animal:
    pass


class Flea:
    __slots__ = ()


class Dog(Animal):
    __slots__ = ()


for cls in Flea, Dog:
    try:
        weakref.ref(cls())
        print(cls.__name__, "yes")
    except TypeError:
        print(cls.__name__, "no")
