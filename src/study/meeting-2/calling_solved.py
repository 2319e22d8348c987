def type_call(cls, *args):
    """Use `__new__` and `__init__`. Do not call `cls` itself."""
    if cls is type and len(args) == 1:
        return type(args[0])
    obj = cls.__new__(cls, *args)
    if issubclass(type(obj), cls):
        type(obj).__init__(obj, *args)
    return obj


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
cases = [(tuple, "ab"), (list, "ab"), (Pet, [1]), (Pet, "cat"), (type, 2.5)]
real = [repr(cls(arg)) for cls, arg in cases]
check("Python agrees", lambda: [repr(type_call(*case)) for case in cases], real)
