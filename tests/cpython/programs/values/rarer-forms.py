# Classes that are not types, very long numerals, and other forms that few programs use.
def show(action):
    try:
        print(repr(action()))
    except BaseException as error:
        print(type(error).__name__, error)


import sys


class Kind:
    def __init__(self, *bases):
        self.__bases__ = bases


animal = Kind()
dog = Kind(Kind(), animal)


class Rex:
    __class__ = dog

    def bark(self): ...


print(isinstance(Rex(), animal), isinstance(1, animal), issubclass(dog, animal), issubclass(Kind(int), int))
for pair in [(1, animal), (animal, 1), (int, 1), (1, int)]:
    show(lambda: issubclass(*pair))
show(lambda: isinstance(1, 1))

for args in [("1" * 5000,), ("f" * 5000, 16), ("1_" * 3000 + "1",), (" " * 5000 + "7",), ("z" * 4301, 36)]:
    show(lambda: int(*args) % 1000)
print(float("1" * 5000), float("0." + "3" * 5000), round(5, -10000), round(-75, -2), round(1e300, -299), round(6, -1))
for start in [b"", bytearray()]:
    show(lambda: sum([], start))
for method in [len, [1].append, list.append, int.__add__, (1).__add__]:
    print(method.__reduce__())
print(Rex().bark.__reduce__()[1][1], super.__self__, enumerate[int], staticmethod[int], type(vars(Rex))[str, int])
print(sys.version_info.__match_args__, sys.flags.n_fields, sys.getsizeof(1, 0), sys.stdout.closed)
sys.stdout.writelines(["a", "b\n"])
print(exit, flush=True)
for args in [(), (3,)]:
    show(lambda: quit(*args))
Rex.__abstractmethods__ = {"bark"}
del Rex.__abstractmethods__
Rex()
show(lambda: delattr(Rex, "__abstractmethods__"))
for part in [slice(7, None, 2), slice(None, 2, -3), slice(20, None, 2), slice(-20, None, -2), slice(3, 3, 2)]:
    row = list(range(10))
    del row[part]
    print(row)
