import ctypes


def has_dict(obj):
    return ctypes.c_size_t.from_address(id(obj) - 24).value != 0


class Dog:
    pass


class Cat:
    def never_called(self):
        self.name = self.legs = None


for cls in Dog, Cat:
    crowd = [cls() for _ in range(100)]
    pet = crowd[0]
    pet.name = "Rex"
    before = has_dict(pet)
    pet.legs = 4
    print(cls.__name__, before, has_dict(pet))
