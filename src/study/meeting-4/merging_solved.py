def merge(lists):
    """One list that keeps the order of each of `lists`, or else TypeError."""
    result = []
    while any(lists):
        heads = [each[0] for each in lists if each]
        free = [h for h in heads if not any(h in each[1:] for each in lists)]
        if not free:
            raise TypeError("no consistent order")
        result.append(free[0])
        lists = [[name for name in each if name != free[0]] for each in lists]
    return result


# The checks start here. Leave them as they are.
def check(claim, attempt, wanted):
    try:
        got = attempt()
    except Exception as error:
        got = type(error)
    verdict = "pass" if got == wanted else f"FAIL (got {got!r}, not {wanted!r})"
    print(f"{claim}: {verdict}")


def order(*mros):
    """The ancestors of a class whose bases have these MROs. O is `object`."""
    bases = [mro[0] for mro in mros]
    return "".join(merge([list(mro) for mro in mros] + [bases]))


check("one base", lambda: order("BAO"), "BAO")
check("object comes last", lambda: order("AO", "BO"), "ABO")
check("a diamond", lambda: order("BAO", "CAO"), "BCAO")
check("the earliest free head wins", lambda: order("BAO", "DCO"), "BADCO")
check("bases that disagree", lambda: order("CABO", "DBAO"), TypeError)
check("a base before its subclass", lambda: order("AO", "BAO"), TypeError)
