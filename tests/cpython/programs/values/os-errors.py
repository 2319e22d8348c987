# OSError takes a number, a text and a file name apart.


for a in [(2, "x"), (2, "x", "f"), (13, "y"), (22, "z"), ("a", "b"), ("only",), ()]:
    e = OSError(*a)
    print(repr(e), e, e.args, e.errno, e.strerror, e.filename)


class E(OSError):
    def __init__(s, m):
        super().__init__(2, m)


print(
    E("q"), E("q").errno, repr(FileNotFoundError(2, "n", "f")), FileNotFoundError("x")
)


class E2(OSError):
    def __init__(s, a, b):
        pass


print(E2(1, 2).args, E2(1, 2).errno, str(E2(1, 2)))
