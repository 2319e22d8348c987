# Finish a `property` of your own, without using the real one.
class Property:
    def __init__(self, fget, fset=None):
        self.fget, self.fset = fget, fset

    def __get__(self, instance, owner):
        return self.fget(instance)

    def setter(self, fset):
        self.fset = fset
        return self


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


def after_setting(descriptor, value):
    """Put the descriptor in a class, assign through it, and read it back."""
    obj = type("Box", (), {"x": descriptor, "_x": 0})()
    obj.x = value
    return obj.x


def read(obj):
    return obj._x


def double(obj, value):
    obj._x = 2 * value


class Mine(Property):
    pass


plain, read_only = Property(read), Property(read)
Box = type("Box", (), {"x": plain, "_x": 7})
check("the getter runs", lambda: Box().x, 7)
check("the class gives the property", lambda: Box.x is plain, True)
check("the setter runs", lambda: after_setting(Property(read, double), 4), 8)
check("read-only refuses", lambda: after_setting(read_only, 4), AttributeError, "x")
check("setter() adds one", lambda: after_setting(plain.setter(double), 4), 8)
check("and leaves the old alone", lambda: plain.fset is None, True)
check("a subclass stays one", lambda: type(Mine(read).setter(double)), Mine)


def behaviour(kind):
    old = kind(read)
    new = old.setter(double)
    return after_setting(new, 4), new is old, old.fset, new.__get__(None, Box) is new


check("Python agrees", lambda: behaviour(Property), behaviour(property))
