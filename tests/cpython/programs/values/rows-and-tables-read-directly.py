"""Slices, joins, copies and searches, at their ends and while things change."""

BOUNDS = [None, 0, 1, 3, 9, -1, -9, True, 2**40]
for row in ("abc", "aéc", (1, 2, 3), [1, 2, 3], "", []):
    print(*(row[i:j] for i in BOUNDS for j in BOUNDS[:5]), sep="|")
    print(row[:] is row, row[::-1], row[5:0:-2], row + row[:0] is row, row[:1] * 3)
    print(row + row, row[:1] * 0, row[:1] * -1, list(row), tuple(row))

items = [1, 2]
items.extend(items)
items += items[1:]
backwards = reversed(items)
next(backwards)
del items[3:]
print(items, list(backwards), items.pop(), items.pop(0), items.index(2))

text = "ab" * 12 + "abc" + "ab" * 3
for whole in (text, "é" + text):
    print(
        whole.find("abc"), whole.rfind("ba"), whole.count("aba"), whole.count("", 2, 5)
    )
    print(whole.replace("ab", "", 11), whole.replace("", "-", 2), whole.split("bca"))
    print(whole.replace("x", "y") is whole, whole.title(), "é".join(["", "a", "bc"]))
print(
    "a\x1cb\x85c\x1bd".split(), "abc".translate({97: None, 98: "é"}), "x".center(4, "é")
)

table = dict.fromkeys("abcde", 0)
for change in (lambda: None, lambda: table.pop("b"), table.popitem, table.clear):
    change()
    for copy in (table.copy(), dict(table), {**table}, {} | table):
        copy.update(dict.fromkeys("vwxyz", 1))
        print("".join(copy), copy.get("a"), len(table), end=" ")
    print()

for view in (dict.values, dict.items):
    for grows in (True, False):
        table = {1: 1, 2: 2}
        try:
            for n, _ in enumerate(view(table)):
                table[10 + n] = 0
                if not grows:
                    del table[min(table)]
        except RuntimeError as error:
            print(n, error)
print(list(enumerate("abc", 2**30 - 2)), list(enumerate("ab", -(2**30))))
