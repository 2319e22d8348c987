import gc

gc.disable()
calls = tricks = ticks = 0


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


def tick() -> int:
    """Counts down to nothing, over and over, but not for ever."""
    global ticks
    ticks += 1
    return -ticks % 3 if ticks < 100 else 0


def story(error: BaseException | None, depth: int = 3) -> object:
    """Describes an exception, the lines that it came through, and those behind it."""
    if error is None or not depth:
        return show(error)
    lines, step = [], error.__traceback__
    while step:
        lines.append(step.tb_lineno)
        step = step.tb_next
    others = [error.__cause__, error.__context__, *getattr(error, "exceptions", ())]
    return show(error), show(error.args), lines, [story(e, depth - 1) for e in others]
