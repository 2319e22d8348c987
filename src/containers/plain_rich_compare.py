def rich_compare(a, b, op):
    """`op` is "lt", "le", "eq", "ne", "gt" or "ge"."""
    mirrored = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}.get(op, op)
    attempts = [(a, b, op), (b, a, mirrored)]
    if type(b) is not type(a) and issubclass(type(b), type(a)):
        attempts.reverse()
    for this, other, question in attempts:
        result = getattr(type(this), f"__{question}__")(this, other)
        if result is not NotImplemented:
            return result
    if op == "eq":
        return a is b
    if op == "ne":
        return a is not b
    raise TypeError("not supported between these instances")


# The rest compares that with Python's own six operators.
asked = []


class Shy:
    def __lt__(self, other):
        asked.append(f"{type(self).__name__} <")
        return NotImplemented

    def __gt__(self, other):
        asked.append(f"{type(self).__name__} >")
        return NotImplemented


class Heir(Shy):
    pass


OPERATORS = {
    "lt": lambda a, b: a < b,
    "le": lambda a, b: a <= b,
    "eq": lambda a, b: a == b,
    "ne": lambda a, b: a != b,
    "gt": lambda a, b: a > b,
    "ge": lambda a, b: a >= b,
}


def all_six(compare, a, b):
    asked.clear()
    return [outcome(compare, (a, b, op)) for op in OPERATORS], asked


def ours(a, b):
    return all_six(rich_compare, a, b)


def real(a, b):
    return all_six(lambda a, b, op: OPERATORS[op](a, b), a, b)


def check(claim, *case):
    """Ours and the real thing must give the same result, or the same kind of error."""
    got, wanted = outcome(ours, case), outcome(real, case)
    print(f"{claim}: pass" if got == wanted else f"{claim}: FAIL ({got}, not {wanted})")


def outcome(function, case):
    try:
        return repr(function(*case))
    except Exception as error:
        return type(error).__name__


shy = Shy()
check("the left answers", 2.5, 1)
check("the question is mirrored", 1, 2.5)
check("one type is asked twice", Shy(), Shy())
check("any subclass leads", Shy(), Heir())
check("strangers are unequal and unordered", 1, "1")
check("an object equals itself", shy, shy)
