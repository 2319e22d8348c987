import gc

gc.disable()
calls = tricks = 0


def show(value: object, depth: int = 2) -> str:
    """Describes a value without calling anything that the program defines."""
    kind = type(value)
    if kind is int or kind is str or kind is bool or kind is float or value is None:
        return repr(value)
    if depth and type(value) is dict:
        return "dict" + show(list(value.items()), depth + 1)
    if depth and (type(value) is list or type(value) is tuple):
        return str([show(item, depth - 1) for item in value[:6]])
    return str(type.__getattribute__(kind, "__name__"))


def log(name: str, *values: object) -> None:
    """Reports a call, and stops a step that makes too many."""
    global calls
    calls += 1
    if calls > 40:
        raise RuntimeError("too many calls")
    print(name, show(values))


def may_meddle() -> bool:
    global tricks
    tricks += 1
    return tricks < 3


def done(outcome: object) -> None:
    global calls, tricks
    calls = tricks = 0
    print("->", outcome)


def failed(error: BaseException) -> None:
    # The text of a RecursionError can include the size of the C stack.
    done(show(error) + ("" if type(error) is RecursionError else show(error.args)))
