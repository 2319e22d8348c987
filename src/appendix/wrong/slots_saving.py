class Base:
    pass


class Point(Base):
    __slots__ = ("x",)


print(hasattr(Point(), "__dict__"))


class Base:
    __slots__ = ()


class Point(Base):
    __slots__ = ("x",)


print(hasattr(Point(), "__dict__"))
