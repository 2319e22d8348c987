# Reading numbers from strings.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: int(" 1_0 "))
show(lambda: int("0x_f", 0))
show(lambda: int(""))
show(lambda: int("1.5"))
show(lambda: int("z", 36))
show(lambda: int(base=2))
show(lambda: int(None))
show(lambda: float("1e"))
show(lambda: float(" -Infinity"))
show(lambda: float("1_0.5"))
show(lambda: float("+nan"))
show(lambda: float([]))
show(lambda: int("--1"))
show(lambda: int(x=1))
show(lambda: float(x=1))
show(lambda: bool(x=1))
show(lambda: bool(1, 2))
show(lambda: int("\x1c1"))
show(lambda: float(1, 2))
show(lambda: float("."))
show(lambda: int("1", 2**70))
show(lambda: int("1", None))
