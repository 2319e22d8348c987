# The class methods of float, and the annotations that a static method borrows.
def show(action):
    try:
        print(repr(action()))
    except BaseException as error:
        print(type(error).__name__, error)


for text in """0x1.8p1 -0X.8 1p-1074 0x1p-1075 0x1.00000000000008p0 0x1.00000000000018p0 0x1p1024 0x0p99999999999
1p-99999999999 0x1.fffffffffffff8p1023 -inf NaN abc 0x 1p 1_0 --1 0x. 1p+-2""".split() + [" 1 ", "", 1]:
    show(lambda: float.fromhex(text))


class Real(float):
    pass


print(type(Real.fromhex("1")), type(Real.from_number(2)), float.from_number(True), float.__getformat__("double"))
show(lambda: float.from_number("1"))
show(lambda: float.__getformat__("single"))


def noted(x: int): ...


method = staticmethod(noted)
print("__annotations__" in vars(method), method.__annotations__, "__annotations__" in vars(method))
del method.__annotations__
show(lambda: delattr(method, "__annotations__"))
print({1: 2}.keys().mapping, (10**40).bit_length(), (-(2**30)).bit_length(), -(10**40) < -(10**39) < 1 < 10**39)
