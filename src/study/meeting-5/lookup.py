# Write the dot: lookup(obj, "x") should do what obj.x does, without getattr.
MISSING = object()


def find(cls, name):
    """The first entry for `name` along the MRO, unbound, or MISSING."""
    for ancestor in cls.__mro__:
        if name in vars(ancestor):
            return vars(ancestor)[name]
    return MISSING


def lookup(obj, name):
    if name in vars(obj):
        return vars(obj)[name]
    return find(type(obj), name)


# The checks start here. Leave them as they are.
def describe(error):
    """The error, with the last line of yours that it came through, if any."""
    entry, where = error.__traceback__, ""
    while entry is not None:
        if entry.tb_lineno < error.__traceback__.tb_lineno:
            where = f" on line {entry.tb_lineno}"
        entry = entry.tb_next
    return f"{type(error).__name__}{where}: {error}"


def check(claim, attempt, wanted, about=None):
    try:
        got = attempt()
        fault = None if got == wanted else f"got {got!r}, not {wanted!r}"
    except Exception as error:
        # When a dot fails, as it does for a typo, the error says which name it was.
        meant = type(error) is wanted and error.name in (None, about)
        fault = None if meant else describe(error)
    print(f"{claim}: FAIL ({fault})" if fault else f"{claim}: pass")


class Soft:
    def __get__(self, instance, owner):
        return "descriptor"


class Hard(Soft):
    def __set__(self, instance, value):
        pass


class Thing:
    plain, soft, hidden, hard = 1, Soft(), Soft(), Hard()

    def me(self):
        return self


thing, loose = Thing(), Soft()
vars(thing).update(hidden="instance", hard="instance", loose=loose)
check("a class attribute", lambda: lookup(thing, "plain"), 1)
check("a descriptor answers", lambda: lookup(thing, "soft") == "descriptor", True)
check("a method is bound", lambda: lookup(thing, "me")() is thing, True)
check("the instance beats non-data", lambda: lookup(thing, "hidden"), "instance")
check("data beats the instance", lambda: lookup(thing, "hard"), "descriptor")
check("no binding in an instance", lambda: lookup(thing, "loose") is loose, True)
check("a missing name", lambda: lookup(thing, "nope") is None, AttributeError, "nope")
names = ["plain", "soft", "hidden", "hard", "loose", "me"]
real = [getattr(thing, name) for name in names]
check("Python agrees", lambda: [lookup(thing, name) for name in names] == real, True)
