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
def check(claim, attempt, wanted):
    try:
        got = attempt()
    except Exception as error:
        got = type(error)
    verdict = "pass" if got == wanted else f"FAIL (got {got!r}, not {wanted!r})"
    print(f"{claim}: {verdict}")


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


plain = Property(read)
Box = type("Box", (), {"x": plain, "_x": 7})
check("the getter runs", lambda: Box().x, 7)
check("the class gives the property", lambda: Box.x is plain, True)
check("the setter runs", lambda: after_setting(Property(read, double), 4), 8)
check("read-only refuses", lambda: after_setting(Property(read), 4), AttributeError)
check("setter() adds one", lambda: after_setting(plain.setter(double), 4), 8)
check("and leaves the old alone", lambda: plain.fset is None, True)
check("a subclass stays one", lambda: type(Mine(read).setter(double)), Mine)
