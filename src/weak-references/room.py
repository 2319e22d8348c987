import weakref


class Dog:
    pass


class Flea:
    __slots__ = ("host",)


class Tick:
    __slots__ = ("host", "__weakref__")


class Pack(list):
    pass


for cls in int, list, Dog, Flea, Tick, Pack:
    try:
        weakref.ref(cls())
        print(cls.__name__, cls.__weakrefoffset__)
    except TypeError as error:
        print(cls.__name__, cls.__weakrefoffset__, error)
