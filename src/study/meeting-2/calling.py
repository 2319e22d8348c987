# Write `type_call`, so that type_call(cls, x) does what cls(x) does.
def type_call(cls, *args):
    """Use `__new__` and `__init__`. Do not call `cls` itself."""
    return object.__new__(cls)


# The checks start here. Leave them as they are.
def check(claim, attempt, wanted):
    try:
        got = attempt()
    except Exception as error:
        got = type(error)
    verdict = "pass" if got == wanted else f"FAIL (got {got!r}, not {wanted!r})"
    print(f"{claim}: {verdict}")


class Pet:
    def __new__(cls, kind):
        return object.__new__(Cat) if kind == "cat" else kind

    def __init__(self, kind):
        self.sound = "none"

    def __repr__(self):
        return "a pet"


class Cat(Pet):
    def __init__(self, kind):
        self.sound = "miaow"


check("a tuple is filled by __new__", lambda: type_call(tuple, "ab"), ("a", "b"))
check("a list is filled by __init__", lambda: type_call(list, "ab"), ["a", "b"])
check("a stranger is left alone", lambda: type_call(Pet, [1]), [1])
check("a subclass uses its __init__", lambda: type_call(Pet, "cat").sound, "miaow")
check("type(x) makes nothing", lambda: type_call(type, 2.5), float)
