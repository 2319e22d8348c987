freed = []


class Node:
    def __init__(self, name):
        self.name, self.count, self.next = name, 1, None


def incref(node):
    node.count += 1


def decref(node):
    """At zero, add the node's name to `freed` and let go of its `next`."""
    node.count -= 1
    if node.count == 0:
        freed.append(node.name)
        if node.next is not None:
            decref(node.next)


def set_next(node, value):
    """Store `value`, which is borrowed, and let go of the old one, if any."""
    incref(value)
    old, node.next = node.next, value
    if old is not None:
        decref(old)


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


def freed_by(links, dropped):
    """Make nodes a, b and c. "ab" means set_next(a, b), and "-b" decref(b)."""
    freed.clear()
    nodes = {name: Node(name) for name in "abc"}
    for first, second in links + ["-" + name for name in dropped]:
        if first == "-":
            decref(nodes[second])
        else:
            set_next(nodes[first], nodes[second])
    return "".join(freed)


check("the last reference frees", lambda: freed_by([], "a"), "a")
check("a field keeps b alive", lambda: freed_by(["ab"], "bc"), "c")
check("a chain falls", lambda: freed_by(["ab", "bc"], "cba"), "abc")
check("the old value is let go", lambda: freed_by(["ab", "ac"], "bc"), "b")
check("storing b again is safe", lambda: freed_by(["ab", "-b", "ab"], "c"), "c")
check("a cycle leaks", lambda: freed_by(["ab", "ba"], "abc"), "c")


class Real:
    def __del__(self):
        freed.append(self.name)


def really_freed(links, dropped):
    """The same as `freed_by`, with objects that Python counts for itself."""
    freed.clear()
    nodes = {name: Real() for name in "abc"}
    for name in nodes:
        nodes[name].name = name
    for first, second in links:
        nodes[first].next = nodes[second]
    for name in dropped:
        del nodes[name]
    return "".join(freed)


case = ["ab", "bc", "ac"], "cab"
check("Python agrees", lambda: freed_by(*case), really_freed(*case))
