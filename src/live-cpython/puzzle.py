import ctypes


def word(obj, offset):
    return ctypes.c_ssize_t.from_address(id(obj) + offset).value


point = tuple([10, 20])
print(word(point, 8) == id(tuple))
print(word(point, 16))
print(word(point, 24))
hash(point)
print(word(point, 24))
