def order_of_asking(a, left, b, right):
    if left is right:
        return [left]
    if right is not None and issubclass(type(b), type(a)):
        return [right, left]
    return [left, right]


def binary_op1(slots, a, b):
    """`slots` maps each type to its function for one operator."""
    left, right = slots.get(type(a)), slots.get(type(b))
    for slot in order_of_asking(a, left, b, right):
        if slot is None:
            continue
        result = slot(a, b)  # In this order, whichever operand the slot came from.
        if result is not NotImplemented:
            return result
    return NotImplemented


# The rest compares that with Python's own `+`.
asked = []


def kind(name, answer, *bases):
    """A class, and a slot that does what its two methods do."""

    def slot(a, b):
        asked.append(name)
        return answer

    cls = type(name, bases, {"__add__": slot, "__radd__": lambda b, a: slot(a, b)})
    NB_ADD[cls] = slot
    return cls


NB_ADD = {}
Keen, Shy = kind("Keen", "keen"), kind("Shy", NotImplemented)
Rebel, Meek = kind("Rebel", "rebel", Keen), kind("Meek", NotImplemented, Keen)


def ours(a, b):
    asked.clear()
    return binary_op1(NB_ADD, a, b), asked


def real(a, b):
    asked.clear()
    try:
        return a + b, asked
    except TypeError:
        return NotImplemented, asked


def check(claim, *case):
    """Ours and the real thing must give the same result, or the same kind of error."""
    got, wanted = outcome(ours, case), outcome(real, case)
    print(f"{claim}: pass" if got == wanted else f"{claim}: FAIL ({got}, not {wanted})")


def outcome(function, case):
    try:
        return repr(function(*case))
    except Exception as error:
        return type(error).__name__


check("the left goes first", Keen(), Shy())
check("declining passes the turn", Shy(), Keen())
check("so does an empty slot", None, Keen())
check("one slot is asked once", Shy(), Shy())
check("a subclass on the right leads", Keen(), Rebel())
check("and may decline", Keen(), Meek())
check("nobody answers", Shy(), None)
