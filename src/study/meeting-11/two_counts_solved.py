class Object:
    def __init__(self):
        self.owner, self.local, self.shared = "main", 1, 0  # Merged, it has no owner.
        self.queued = False  # While this is true, the queue holds a reference.
        self.frees = 0  # To free the object, add one.


def incref(obj, thread):
    if thread == obj.owner:
        obj.local += 1
    else:
        obj.shared += 1


def look_at_queue(obj):
    """The main thread does this between instructions."""
    if obj.queued:
        obj.queued = False
        merge(obj)
        decref(obj, "main")


def merge(obj):
    """The owner resigns, and leaves the shared count to tell the whole story."""
    obj.shared += obj.local
    obj.owner, obj.local = None, 0
    if obj.shared == 0:
        obj.frees += 1


def decref(obj, thread):
    """No thread but the owner may read or write `local`."""
    if thread == obj.owner:
        obj.local -= 1
        if obj.local == 0:
            merge(obj)
    elif obj.owner is not None and obj.shared == 0 and not obj.queued:
        obj.queued = True
    else:
        obj.shared -= 1
        if obj.owner is None and obj.shared == 0:
            obj.frees += 1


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


def play(moves):
    """In "h+ m- q" the helper increfs, main decrefs, and main looks at its queue."""
    obj = Object()
    for move in moves.split():
        if move == "q":
            look_at_queue(obj)
        else:
            thread = "main" if move[0] == "m" else "helper"
            (incref if move[1] == "+" else decref)(obj, thread)
    return obj


def header(moves):
    obj = play(moves)
    if obj.frees:
        return "freed" * obj.frees
    state = "queued" if obj.queued else "owned" if obj.owner else "merged"
    return f"{state} {obj.local} {obj.shared}"


def first_fault(moves, references, length):
    """Try every way of going on. The object must be freed once, and only when dead."""
    if play(moves + " q").frees != (references == 0):
        return moves.strip()
    if references and length:
        for move, change in ("m+", 1), ("h+", 1), ("m-", -1), ("h-", -1), ("q", 0):
            if fault := first_fault(f"{moves} {move}", references + change, length - 1):
                return fault


check("the owner frees its own", lambda: header("m+ m- m-"), "freed")
check("a helper comes and goes", lambda: header("h+ h-"), "owned 1 0")
check("the owner resigns", lambda: header("h+ m-"), "merged 0 1")
check("the last one out frees", lambda: header("h+ m- h-"), "freed")
check("a gift is queued", lambda: header("h-"), "queued 1 0")
check("the owner frees the gift", lambda: header("h- q"), "freed")
check("only one helper asks", lambda: header("m+ m+ h- h-"), "queued 3 -1")
check("a survivor is merged", lambda: header("m+ m+ h- h- q"), "merged 0 1")
check("no five moves go wrong", lambda: first_fault("", 1, 5), None)
