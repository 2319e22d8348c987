class Plain:
    pass


class Pair:
    __slots__ = ("left", "right")


for kind in object, Plain, Pair, float, list, int, tuple, type:
    print(f"{kind.__name__:7}{kind.__basicsize__:4}{kind.__itemsize__:4}")

print(type.__sizeof__(float))
