import ctypes


def word(obj, offset):
    return ctypes.c_size_t.from_address(id(obj) + offset).value


class Dog:
    pass


rex = Dog()
rex.name = "Rex"
print("has a dictionary:", word(rex, -24) != 0)
print("the name is at 24:", word(rex, 24) == id(rex.name))

attributes = rex.__dict__
print("has a dictionary:", word(rex, -24) == id(attributes))
print("the name is at 24:", word(rex, 24) == id(rex.name))
