"""Records the order in which CPython calls the dunders of two operands.

    python3.14 matrix.py > matrix.txt

A line is an operation, a built-in base, how the operands' classes are related, and
then an outcome for each choice of dunders in A and in B. Every dunder declines. An
outcome is the calls (`B1` is B's second dunder), then the result or `!` for TypeError.
"""

import operator

OPERATIONS = {
    "+": (operator.add, ["__add__", "__radd__"]),
    "+=": (operator.iadd, ["__add__", "__radd__", "__iadd__"]),
    "*": (operator.mul, ["__mul__", "__rmul__"]),
    "*=": (operator.imul, ["__mul__", "__rmul__", "__imul__"]),
    "**=": (operator.ipow, ["__pow__", "__rpow__", "__ipow__"]),
    "pow": (lambda a, b: pow(a, b, 5), ["__pow__", "__rpow__"]),
    "<": (operator.lt, ["__lt__", "__gt__"]),
    "!=": (operator.ne, ["__eq__", "__ne__"]),
}
BASES = {object: (), int: (2,), list: ([1],), tuple: ([1],)}
RELATIONS = ["same", "unrelated", "child", "parent", "after", "before", "count"]
calls = []


def make_class(name, base, dunders, chosen):
    def decline(mark):
        return lambda *args: calls.append(mark) or NotImplemented

    body = {d: decline(f"{name}{i}") for i, d in enumerate(dunders) if chosen >> i & 1}
    return type(name, (base,), body)


def outcome(symbol, base, relation, in_a, in_b):
    operate, dunders = OPERATIONS[symbol]
    a = make_class("A", base, dunders, in_a)
    parent = {"child": a, "parent": a, "count": int}.get(relation, base)
    b = make_class("B", parent, dunders, in_b)
    pairs = {"same": (a, a), "parent": (b, a), "after": (base, a), "before": (a, base)}
    left, right = pairs.get(relation, (a, b))
    right = right(2) if relation == "count" else right(*BASES[base])
    calls.clear()
    try:
        result = repr(operate(left(*BASES[base]), right)).replace(" ", "")
    except TypeError:
        result = "!"
    return "".join(calls) + ":" + result


for symbol, (_, dunders) in OPERATIONS.items():
    choices = range(2 ** len(dunders))
    for base in BASES:
        for relation in RELATIONS:
            for_b = [0] if relation in ("same", "after", "before") else choices
            row = [
                outcome(symbol, base, relation, a, b) for a in choices for b in for_b
            ]
            print(symbol, base.__name__, relation, *row)
