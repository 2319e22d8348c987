import sys


class Plain:
    def __init__(self):
        self.x, self.y, self.z = 1, 2, 3


class Slotted:
    __slots__ = ("x", "y", "z")

    def __init__(self):
        self.x, self.y, self.z = 1, 2, 3


points = [Plain() for _ in range(100)]
print(sys.getsizeof(Plain()), sys.getsizeof(Slotted()))
