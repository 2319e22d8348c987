"""How often an OrderedDict hashes and compares its keys."""

from collections import OrderedDict

asked = []


class Key:
    def __init__(self, name, number):
        self.name, self.number = name, number

    def __repr__(self):
        return self.name

    def __hash__(self):
        asked.append("#" + self.name)
        return self.number

    def __eq__(self, other):
        asked.append(f"{self}={other}")
        return self.name.lower() == other.name.lower()


class Derived(OrderedDict):
    pass


a, b, c, A, B, z = (Key(name, 1) for name in "abcABz")
for kind in OrderedDict, Derived:
    for statement in [
        "kind([(a, 1), (b, 2)])", "kind({a: 1, b: 2})", "kind(d)", "kind.fromkeys([a, A])",
        "d[A] = 0", "d[c] = 0", "d[z] = 0", "d[B]", "del d[B]", "del d[z]", "d.pop(B)",
        "d.pop(z, 0)", "kind().pop(z, 0)", "d.popitem()", "d.popitem(False)",
        "d.setdefault(B)", "d.setdefault(z)", "d.move_to_end(c)", "d.move_to_end(B)",
        "d.move_to_end(a, False)", "d.move_to_end(z)", "list(d)", "list(d.values())",
        "list(d.items())", "list(reversed(d))", "d.copy()", "repr(d)", "d == d.copy()",
        "d | {z: 0}", "dict(d)", "(B, 2) in d.items()", "d.clear(); d[a] = d[b] = 0",
        "for n in range(2, 9): d[Key(str(n), n)] = 0",
        "b.number = 2\ntry: list(d)\nfinally: b.number = 1",
    ]:
        d = kind([(a, 1), (b, 2), (c, 3)])
        asked.clear()
        try:
            exec(statement)
        except KeyError as error:
            asked.append(repr(error))
        print(repr(statement), *asked)
