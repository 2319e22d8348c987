# Adding to a string may reuse its memory, but nobody else may see it change.
def shared():
    s = "a" * int("3")
    other = s
    s += "b"
    keys = {s: 1}
    s = s + "c"
    print(other, keys, s)


def measured():
    s = "é" * int("2")
    print(s[1], hash(s) == hash("éé"))
    s += "ß"
    print(s[2], len(s), hash(s) == hash("ééß"))
    s += s
    s = s + s[:2]
    print(s)


def rebound():
    s = "a" * int("2")
    kept = [s]
    s += (s := "z" * int("2"))
    print(s, kept)


def reflected():
    class Loud(str):
        def __radd__(self, other):
            return "reflected"

    s = "a" * int("2")
    s += Loud("b")
    print(s)
    items = alias = [1]
    items = items + [2]
    print(items, alias)


def long():
    s = t = ""
    for _ in range(200_000):
        s += "abcde"
        t = t + "é"
    print(len(s), len(t), r"\ud800", "\\ud800")


for case in shared, measured, rebound, reflected, long:
    case()
