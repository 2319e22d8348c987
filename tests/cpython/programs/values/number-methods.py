# Named methods of int and float.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: round(1234.5, -2))
show(lambda: round(25, -1))
show(lambda: round(2.675, 2))
show(lambda: round(-0.4))
show(lambda: round(float("inf")))
show(lambda: round(float("nan"), 1))
show(lambda: float("inf").as_integer_ratio())
show(lambda: (1.5).conjugate())
show(lambda: True.real)
show(lambda: float("inf").is_integer())
show(lambda: round(1.5, None))
show(lambda: round(1, 1.0))
show(lambda: round(150.0, -2))
show(lambda: round(True))
show(lambda: (1).__round__(None))
show(lambda: pow(2, -1, 7))
show(lambda: divmod(-7.5, 2))
show(lambda: hash(-1))
show(lambda: round(1.0, 10**30))
show(lambda: chr(2**70))
show(lambda: chr(-1))
