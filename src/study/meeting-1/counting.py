# Count references by hand. Finish `decref` and `set_next`.
freed = []


class Node:
    def __init__(self, name):
        self.name, self.count, self.next = name, 1, None


def incref(node):
    node.count += 1


def decref(node):
    """At zero, add the node's name to `freed` and let go of its `next`."""
    node.count -= 1


def set_next(node, value):
    """Store `value`, which is borrowed, and let go of the old one, if any."""
    node.next = value


# The checks start here. Leave them as they are.
def check(claim, attempt, wanted):
    try:
        got = attempt()
    except Exception as error:
        got = type(error)
    verdict = "pass" if got == wanted else f"FAIL (got {got!r}, not {wanted!r})"
    print(f"{claim}: {verdict}")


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
