import ctypes


class Animal:
    legs = 4


class Dog(Animal):
    pass


tag = ctypes.c_uint.from_address(id(Dog) + 384)  # tp_version_tag
rex = Dog()
print(rex.legs, tag.value != 0)
old = tag.value
Animal.legs = 3
print(tag.value)
print(rex.legs, tag.value > old)
