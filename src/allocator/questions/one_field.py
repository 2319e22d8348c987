import sys


class Two:
    __slots__ = ("x", "y")


class Three:
    __slots__ = ("x", "y", "z")


class Four:
    __slots__ = ("x", "y", "z", "w")


sizes = [sys.getsizeof(cls()) for cls in (Two, Three, Four)]
print(sizes[0], [(size + 15) // 16 * 16 for size in sizes])
