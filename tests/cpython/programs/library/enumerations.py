import copy
import enum


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)



class Colour(enum.Enum):
    RED = 1
    GREEN = enum.auto()
    CRIMSON = 1

    @property
    def warm(self):
        return self is Colour.RED


class Access(enum.IntFlag):
    READ = 4
    WRITE = 2


class Word(enum.StrEnum):
    HELLO = enum.auto()


class Planet(enum.Enum):
    EARTH = 6.0, 6.4

    def __init__(self, mass, radius):
        self.mass = mass


print(list(Colour), Colour(2), Colour["CRIMSON"].warm, dict(Colour.__members__))
print(repr(Access.READ | Access.WRITE), repr(~Access.READ), list(Access(6)), Access(9))
print(f"{Word.HELLO:>7}", Word.HELLO.upper(), Planet.EARTH.mass, 1 in Colour)
print(list(enum.Enum("Size", "S M")), copy.deepcopy(Colour.RED) is Colour.RED)
print(dir(Colour), dir(Colour.RED))
attempt(lambda: Colour(7))
attempt(lambda: setattr(Colour, "RED", 3))
attempt(lambda: enum.unique(Colour))
attempt(lambda: Colour.RED < Colour.GREEN)
attempt(lambda: enum.Enum("More", "X", type=Colour))
