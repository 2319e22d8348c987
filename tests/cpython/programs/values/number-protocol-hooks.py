# Built-in functions that hand over to a special method.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class N:
    def __round__(self, n="none"):
        return n

    def __abs__(self):
        return "abs"

    def __index__(self):
        return 2

    def __pow__(self, a, b="no"):
        return (a, b)

    def __rpow__(self, a, b="no"):
        return ("r", a, b)

    def __rdivmod__(self, a):
        return "rdivmod"

    def __trunc__(self):
        return 1


class Bad:
    def __bool__(self):
        return 1

    def __len__(self):
        return -1

    def __str__(self):
        return 1

    def __repr__(self):
        return None

    def __format__(self, spec):
        return 1

    def __hash__(self):
        return 1.0

    def __int__(self):
        return "1"

    def __float__(self):
        return 1

    def __iter__(self):
        return 1

    __reversed__ = None
    __contains__ = None


n, b = (N(), Bad())
show(lambda: round(n))
show(lambda: round(n, None))
show(lambda: round(n, ndigits=2))
show(lambda: abs(n))
show(lambda: bin(n))
show(lambda: chr(n))
show(lambda: float(n))
show(lambda: pow(n, 1, 2))
show(lambda: pow(1, n, 2))
show(lambda: divmod(1, n))
show(lambda: "abc"[n:])
show(lambda: "a" * n)
show(lambda: "%d %x %c %.1f" % (n, n, n, n))
show(lambda: round(1.234, n))
show(lambda: int("10", n))
show(lambda: list(enumerate("a", n)))
show(lambda: [1, 2, 3].pop(n))
show(lambda: bool(b))
show(lambda: len(b))
show(lambda: str(b))
show(lambda: repr(b))
show(lambda: format(b))
show(lambda: hash(b))
show(lambda: int(b))
show(lambda: float(b))
show(lambda: iter(b))
show(lambda: reversed(b))
show(lambda: 1 in b)
show(lambda: "%d" % b)
show(lambda: "%f" % b)
show(lambda: "%s" % b)
show(lambda: f"{b!r}")
show(lambda: list(b))
show(lambda: round(b))
show(lambda: "".join(b))
show(lambda: dict(b))
show(lambda: dict([b]))
show(lambda: sum([b]))
show(lambda: abs(b))
show(lambda: oct(b))
