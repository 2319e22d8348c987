# Subclasses of int and float, with constructors and overrides of their own.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class Pos(int):
    def __new__(cls, value, unit="m"):
        self = super().__new__(cls, abs(value))
        self.unit = unit
        return self


class Loud(int):
    def __repr__(self):
        return "loud"


class Odd(int):
    def __index__(self):
        return 9

    def __int__(self):
        return 8

    def __float__(self):
        return 7.0


class F(float):
    def __init__(self, value, tag=None):
        self.tag = tag

    def __str__(self):
        return "F"


show(lambda: Pos(-3, unit="s").unit)
show(lambda: vars(Pos(1)))
show(lambda: type(-Pos(1)))
show(lambda: str(Loud(1)))
show(lambda: f"{Loud(1)} {Loud(1):d} {Loud(1)!s}")
show(lambda: "%d %s %x" % (Loud(1), Loud(1), Loud(1)))
show(lambda: [0, 1][Odd(1)])
show(lambda: int(Odd(1)))
show(lambda: float(Odd(1)))
show(lambda: hex(Odd(1)))
show(lambda: "%f %d" % (Odd(1), Odd(1)))
show(lambda: format(Odd(1), "f"))
show(lambda: range(Odd(1)))
show(lambda: F(1, tag=2).tag)
show(lambda: F(1, 2))
show(lambda: f"{F(1)} {F(1):.1f} {F(1):5}")
show(lambda: type(round(F(1), 1)))
show(lambda: type(F(1).real))
show(lambda: Loud("12", 8) + 0)
show(lambda: sum([Loud(1)]))
show(lambda: sum([F(0.1)] * 10))
show(lambda: Odd(1) + 0.5)
show(lambda: type(abs(Pos(1))))
show(lambda: divmod(Pos(7), 2))
show(lambda: int.__new__(str))
show(lambda: object.__new__(Pos))
show(lambda: type("B", (bool,), {}))
show(lambda: type("R", (range,), {}))
show(lambda: type("N", (int,), {"__slots__": ("a",)}))
show(lambda: type(Pos(1).__index__()))
show(lambda: abs(True))
show(lambda: Odd(1) in range(2))
