class NoAnswer(TypeError):
    """Raise this when neither operand will do the adding."""


def special(cls, name):
    """The dunder, from the MRO and nowhere else, or None."""
    for ancestor in cls.__mro__:
        if name in vars(ancestor):
            return vars(ancestor)[name]


def add(a, b):
    left, right = type(a), type(b)
    forward, reflected = special(left, "__add__"), special(right, "__radd__")
    attempts = [(forward, a, b)]
    if right is not left:
        attempts.append((reflected, b, a))
        if issubclass(right, left) and reflected is not special(left, "__radd__"):
            attempts.reverse()
    for method, this, other in attempts:
        result = NotImplemented if method is None else method(this, other)
        if result is not NotImplemented:
            return result
    raise NoAnswer("unsupported operand types")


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


def says(answer):
    return lambda self, other: answer


Base = type("Base", (), {"__add__": says("add"), "__radd__": says("radd")})
Heir = type("Heir", (Base,), {})
Rebel = type("Rebel", (Base,), {"__radd__": says("rebel")})
Shy = type("Shy", (), {"__add__": says(NotImplemented), "__radd__": says("shy")})
patched = Base()
patched.__add__ = lambda other: "instance"
check("the left goes first", lambda: add(Base(), Shy()), "add")
check("the instance is ignored", lambda: add(patched, Shy()), "add")
check("declining passes the turn", lambda: add(Shy(), Base()), "radd")
check("so does having no method", lambda: add(object(), Base()), "radd")
check("one type is asked once", lambda: add(Shy(), Shy()), NoAnswer)
check("an overriding subclass leads", lambda: add(Base(), Rebel()), "rebel")
check("a mere heir waits", lambda: add(Base(), Heir()), "add")
pairs = [(a(), b()) for a in (Base, Heir, Rebel) for b in (Base, Heir, Rebel, Shy)]
real = [a + b for a, b in pairs]
check("Python agrees", lambda: [add(a, b) for a, b in pairs], real)
