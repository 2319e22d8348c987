import ctypes


def word(kind, offset):
    return ctypes.c_void_p.from_address(id(kind) + offset).value


print("tp_base", word(int, 256) == id(object))
for name, offset in ("tp_str", 136), ("tp_init", 296), ("tp_alloc", 304):
    print(name, word(int, offset) == word(object, offset))
