MISSING = object()


def find(cls, name):
    """The first entry for `name` along the MRO, unbound, or MISSING."""
    for ancestor in cls.__mro__:
        if name in vars(ancestor):
            return vars(ancestor)[name]
    return MISSING


def generic_set_attr(obj, name, value):
    """With MISSING for a value, this deletes."""
    found = find(type(obj), name)
    # These two methods share the one slot, tp_descr_set.
    if any(find(type(found), m) is not MISSING for m in ("__set__", "__delete__")):
        if value is MISSING:
            return type(found).__delete__(found, obj)
        return type(found).__set__(found, obj, value)
    if not hasattr(obj, "__dict__"):
        raise AttributeError(f"nowhere to store {name!r}")
    if value is not MISSING:
        vars(obj)[name] = value
    elif vars(obj).pop(name, MISSING) is MISSING:
        raise AttributeError(name)


# The rest compares that with Python's own assignment and `del`.
class Soft:
    def __get__(self, instance, owner):
        return "descriptor"


class Hard:
    def __set__(self, instance, value):
        vars(instance)["set"] = value


class Doomed:
    def __delete__(self, instance):
        vars(instance)["deleted"] = True


class Thing:
    plain, soft, hard, doomed = 1, Soft(), Hard(), Doomed()

    def __init__(self):
        self.own = 1


def ours(cls, name, value):
    obj = cls()
    generic_set_attr(obj, name, value)
    return vars(obj)


def real(cls, name, value):
    obj = cls()
    if value is MISSING:
        delattr(obj, name)
    else:
        setattr(obj, name, value)
    return vars(obj)


def check(claim, *case):
    """Ours and the real thing must give the same result, or the same kind of error."""
    got, wanted = outcome(ours, case), outcome(real, case)
    print(f"{claim}: pass" if got == wanted else f"{claim}: FAIL ({got}, not {wanted})")


def outcome(function, case):
    try:
        return repr(function(*case))
    except Exception as error:
        return type(error).__name__


for name in ["new", "own", "plain", "soft", "hard", "doomed"]:
    check(f"setting {name}", Thing, name, 2)
    check(f"deleting {name}", Thing, name, MISSING)
check("an object with no dictionary", object, "new", 2)
