class Plain:
    pass


class Empty:
    __slots__ = ()


class Loose(Plain):
    __slots__ = ("x",)


class Tight(Empty):
    __slots__ = ("x",)


class Child(Tight):
    pass


for cls in (Loose, Tight, Child):
    print(cls.__name__, hasattr(cls(), "__dict__"))
