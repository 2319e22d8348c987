class NoOrder(TypeError):
    """No one list can keep the order of them all."""


def merge(lists):
    """One list that keeps the order of each of `lists`, or else raise NoOrder."""
    result = []
    while any(lists):
        heads = [each[0] for each in lists if each]
        free = [h for h in heads if not any(h in each[1:] for each in lists)]
        if not free:
            raise NoOrder("no consistent order")
        result.append(free[0])
        lists = [[name for name in each if name != free[0]] for each in lists]
    return result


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


def order(*mros):
    """The ancestors of a class whose bases have these MROs. O is `object`."""
    bases = [mro[0] for mro in mros]
    return "".join(merge([list(mro) for mro in mros] + [bases]))


check("one base", lambda: order("BAO"), "BAO")
check("object comes last", lambda: order("AO", "BO"), "ABO")
check("a diamond", lambda: order("BAO", "CAO"), "BCAO")
check("the earliest free head wins", lambda: order("BAO", "DCO"), "BADCO")
check("bases that disagree", lambda: order("CABO", "DBAO"), NoOrder)
check("a base before its subclass", lambda: order("AO", "BAO"), NoOrder)
A, C = type("A", (), {}), type("C", (), {})
bases = type("B", (A,), {}), type("D", (C,), {}), type("E", (A, C), {})
lists = [list(base.__mro__) for base in bases] + [list(bases)]
check("Python agrees", lambda: merge(lists), list(type("F", bases, {}).__mro__[1:]))
