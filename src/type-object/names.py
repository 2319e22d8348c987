import ctypes
import sys


class Dog:
    pass


for kind in float, type(sys.implementation), Dog:
    tp_name = ctypes.c_char_p.from_address(id(kind) + 24).value
    print(tp_name.decode(), "prints as", kind)
