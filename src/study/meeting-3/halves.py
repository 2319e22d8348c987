# A Halves(3) is three halves. Make it add and subtract with int, on either side.
class Halves:
    def __init__(self, n):
        self.n = n

    def __repr__(self):
        return f"{self.n}/2"

    def __add__(self, other):
        return Halves(self.n + other.n)


# The checks start here. Leave them as they are.
def describe(error):
    """The error, with the last line of yours that it came through, if any."""
    entry, where = error.__traceback__, ""
    while entry is not None:
        if entry.tb_lineno < error.__traceback__.tb_lineno:
            where = f" on line {entry.tb_lineno}"
        entry = entry.tb_next
    return f"{type(error).__name__}{where}: {error}"


def check(claim, attempt, wanted):
    try:
        got = attempt()
        fault = None if got == wanted else f"got {got!r}, not {wanted!r}"
    except Exception as error:
        fault = None if type(error) is wanted else describe(error)
    print(f"{claim}: FAIL ({fault})" if fault else f"{claim}: pass")


class Newcomer:
    def __radd__(self, other):
        return "my turn"


check("two of a kind", lambda: repr(Halves(3) + Halves(1)), "4/2")
check("an int on the right", lambda: repr(Halves(3) + 1), "5/2")
check("an int on the left", lambda: repr(1 + Halves(3)), "5/2")
check("taking an int away", lambda: repr(Halves(3) - 1), "1/2")
check("taking away from an int", lambda: repr(1 - Halves(3)), "-1/2")
check("a string is declined", lambda: Halves(3).__add__("1"), NotImplemented)
check("a stranger gets its turn", lambda: Halves(3) + Newcomer(), "my turn")
