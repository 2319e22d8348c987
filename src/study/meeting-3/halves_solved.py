class Halves:
    def __init__(self, n):
        self.n = n

    def __repr__(self):
        return f"{self.n}/2"

    def __add__(self, other):
        if isinstance(other, int):
            return Halves(self.n + 2 * other)
        if isinstance(other, Halves):
            return Halves(self.n + other.n)
        return NotImplemented

    __radd__ = __add__

    def __sub__(self, other):
        if isinstance(other, int):
            return Halves(self.n - 2 * other)
        if isinstance(other, Halves):
            return Halves(self.n - other.n)
        return NotImplemented

    def __rsub__(self, other):
        if isinstance(other, int):
            return Halves(2 * other - self.n)
        return NotImplemented


# The checks start here. Leave them as they are.
def check(claim, attempt, wanted):
    try:
        got = attempt()
    except Exception as error:
        got = type(error)
    verdict = "pass" if got == wanted else f"FAIL (got {got!r}, not {wanted!r})"
    print(f"{claim}: {verdict}")


class Newcomer:
    def __radd__(self, other):
        return "my turn"


check("two of a kind", lambda: repr(Halves(3) + Halves(1)), "4/2")
check("an int on the right", lambda: repr(Halves(3) + 1), "5/2")
check("an int on the left", lambda: repr(1 + Halves(3)), "5/2")
check("taking an int away", lambda: repr(Halves(3) - 1), "1/2")
check("taking away from an int", lambda: repr(1 - Halves(3)), "-1/2")
check("a string is refused", lambda: Halves(3) + "1", TypeError)
check("a stranger gets its turn", lambda: Halves(3) + Newcomer(), "my turn")
