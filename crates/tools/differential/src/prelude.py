import gc

gc.disable()
calls = tricks = 0


def show(value, depth=2):
    """Describes a value without calling anything that the program defines."""
    kind = type(value)
    if kind is int or kind is str or kind is bool or kind is float or value is None:
        return repr(value)
    if depth and kind is dict:
        return "dict" + show(list(value.items()), depth + 1)
    if depth and (kind is list or kind is tuple):
        return str([show(item, depth - 1) for item in value[:6]])
    return type.__getattribute__(kind, "__name__")


def log(name, *values):
    """Reports a call, and stops a step that makes too many."""
    global calls
    calls += 1
    if calls > 40:
        raise RuntimeError("too many calls")
    print(name, show(values))


def may_meddle():
    global tricks
    tricks += 1
    return tricks < 3


def done(outcome):
    global calls, tricks
    calls = tricks = 0
    print("->", outcome)


def failed(error):
    # The text of a RecursionError can include the size of the C stack.
    done(show(error) + ("" if type(error) is RecursionError else show(error.args)))
