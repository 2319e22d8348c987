# One dot, used again and again, while everything that it might remember changes.


def read(obj):
    return obj.x


def add(obj):
    return obj.x + obj.x


def write(obj, value):
    obj.x = value


def bump(obj):
    obj.x += 1


def use(label, obj):
    try:
        write(obj, 10)
        bump(obj)
        print(label, read(obj), add(obj))
    except AttributeError as error:
        print(label, error)


def warmed():
    class Point:
        def __init__(self):
            self.w = self.x = 0

    point = Point()
    for _ in range(4):
        write(point, add(point) + read(point))
        bump(point)
    return Point, point


class Other:
    def __init__(self):
        self.a = self.b = self.c = self.x = 0


cls, point = warmed()
use("another class", Other())
use("and back", point)
use("never initialised", object.__new__(cls))
use("no such attribute", 5)

cls, point = warmed()
cls.x = property(lambda self: 7, lambda self, value: print("set", value))
use("a property", point)

cls, point = warmed()
cls.__getattribute__ = lambda self, name: 3
use("__getattribute__", point)

cls, point = warmed()
cls.__setattr__ = lambda self, name, value: print("ignored", value)
for _ in range(3):
    use("__setattr__", point)

cls, point = warmed()
seen = vars(point)
use("a dictionary", point)
print(seen)

cls, point = warmed()
point.__class__ = Other
use("a new class", point)

cls, point = warmed()
del point.x
cls.x = "the class's"
print(read(point), read(point), add(point))
use("deleted", point)

cls, point = warmed()
del point.__dict__
use("no dictionary", point)
print(vars(point))


def probe(obj):
    return [(hasattr(obj, "y"), getattr(obj, "y", None)) for _ in range(3)]


cls, point = warmed()
print(probe(point))
point.y = 1
print(probe(point), probe(cls()))
cls, point = warmed()
probe(point)
vars(point)["y"] = 2
print(probe(point), probe(cls()))
cls.__getattr__ = lambda self, name: 3
print(probe(cls()))
