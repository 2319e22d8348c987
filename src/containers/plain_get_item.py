def get_item(obj, key):
    """Python cannot see slots, so SLOTS stands in for them."""
    slots = SLOTS.get(type(obj), {})
    if "mp_subscript" in slots:
        return slots["mp_subscript"](obj, key)
    if "sq_item" in slots:
        return slots["sq_item"](obj, position(obj, key, slots))
    if isinstance(obj, type) and hasattr(obj, "__class_getitem__"):
        return obj.__class_getitem__(key)
    raise TypeError(f"'{type(obj).__name__}' object is not subscriptable")


def position(obj, key, slots):
    if not hasattr(type(key), "__index__"):
        raise TypeError("sequence index must be integer")
    i = type(key).__index__(key)
    if i < 0 and "sq_length" in slots:
        return i + slots["sq_length"](obj)
    return i


# The rest compares that with Python's own brackets.
def list_item(items, i):
    """Like a real `sq_item`, this knows nothing of counting from the end."""
    if i < 0:
        raise IndexError(i)
    return items[i]


SLOTS = {
    dict: {"mp_subscript": dict.__getitem__},
    list: {"sq_item": list_item, "sq_length": len},
}


class Box:
    def __class_getitem__(cls, key):
        return "a box of", key


ours = get_item


def real(obj, key):
    return obj[key]


def check(claim, *case):
    """Ours and the real thing must give the same result, or the same kind of error."""
    got, wanted = outcome(ours, case), outcome(real, case)
    print(f"{claim}: pass" if got == wanted else f"{claim}: FAIL ({got}, not {wanted})")


def outcome(function, case):
    try:
        return repr(function(*case))
    except Exception as error:
        return type(error).__name__


check("a mapping gets the key untouched", {-1: "a"}, -1)
check("its answer is final", {}, 0)
check("a sequence counts from the end", ["a", "b"], -1)
check("but only once", ["a", "b"], -3)
check("a bool is a position", ["a", "b"], True)
check("a float is not", ["a", "b"], 1.0)
check("a class may take brackets", Box, 1)
check("its instance does not", Box(), 1)
