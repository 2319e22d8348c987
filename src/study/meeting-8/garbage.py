# Find the garbage, as the collector does, without being told the variables.
def find_garbage(counts, holds):
    """Each object is a letter. `counts` gives its count, `holds` its referents."""
    return [name for name in counts if counts[name] == 0]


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


def garbage(variables, **holds):
    """garbage("a", a="b", b="") is a variable holding a, which holds b."""
    references = variables + "".join(holds.values())
    counts = {name: references.count(name) for name in holds}
    return "".join(sorted(find_garbage(counts, holds)))


check("a pair", lambda: garbage("", a="b", b="a"), "ab")
check("a pair in use", lambda: garbage("a", a="b", b="a"), "")
check("held twice", lambda: garbage("", a="bb", b="a"), "ab")
check("a passenger", lambda: garbage("", a="ab", b=""), "ab")
check("a long rescue", lambda: garbage("d", a="", b="a", c="b", d="c"), "")
check("garbage holds the living", lambda: garbage("b", a="ab", b=""), "a")
check("z is not in the batch", lambda: garbage("", a="az"), "a")


def really_garbage(variables, **holds):
    """The same as `garbage`, with real objects and Python's own collector."""
    import gc

    freed = []
    Real = type("Real", (), {"__del__": lambda self: freed.append(self.name)})
    objects = {name: Real() for name in holds}
    for name in holds:
        objects[name].name = name
        objects[name].holds = [objects[target] for target in holds[name]]
    objects = [objects[name] for name in variables]
    gc.collect()
    return "".join(sorted(freed))


holds = {"a": "b", "b": "a", "c": "a", "d": "eb", "e": "df", "f": ""}
check("Python agrees", lambda: garbage("c", **holds), really_garbage("c", **holds))
