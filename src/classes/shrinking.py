import ctypes


def capacity(obj):
    return ctypes.c_uint8.from_address(id(obj) + 16).value


class Dog:
    pass


rex = Dog()
rex.name, rex.legs = "Rex", 3
print(capacity(rex))
print(*[capacity(Dog()) for _ in range(28)])
