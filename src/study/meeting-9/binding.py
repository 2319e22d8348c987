# Fill a new frame's places from a call. No function here has a `*` or a `/`.
class BadCall(TypeError):
    """Raise this when the arguments do not fit the parameters."""


def bind(function, args, keywords):
    """The value of each parameter, by name, for function(*args, **keywords)."""
    code = function.__code__
    names = code.co_varnames[: code.co_argcount]
    defaults = function.__defaults__ or ()
    return dict(zip(names, args))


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


def order(dish, size=1, extras=[]):
    bill = dish, size, extras
    return bill


def bound(*args, **keywords):
    places = bind(order, args, keywords)
    return tuple(places.get(name, "empty") for name in ("dish", "size", "extras"))


check("by position", lambda: bound("tea", 2, "jam"), ("tea", 2, "jam"))
check("by keyword", lambda: bound("tea", extras="jam", size=2), ("tea", 2, "jam"))
check("defaults fill the gaps", lambda: bound("tea", extras="jam"), ("tea", 1, "jam"))
check("None is an argument", lambda: bound("tea", None), ("tea", None, []))
check("a default is shared", lambda: bound("tea")[2] is order("tea")[2], True)
check("too many is a BadCall", lambda: bound("tea", 2, "jam", 4), BadCall)
check("so is too few", lambda: bound(size=2), BadCall)
check("so is one given twice", lambda: bound("tea", dish="soup"), BadCall)
check("so is a mere variable", lambda: bound("tea", bill=0), BadCall)
calls = [(["tea"], {}), (["tea", 0], {}), ([], {"size": 2, "dish": "soup"})]
real = [order(*args, **keywords) for args, keywords in calls]
check("Python agrees", lambda: [bound(*a, **k) for a, k in calls], real)
