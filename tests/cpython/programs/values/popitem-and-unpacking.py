# popitem stays quick among holes, ** reuses hashes, and f"{x}" keeps a str subclass.
table = {n: n for n in range(3000)}
for n in range(0, 3000, 3):
    del table[n]
total = 0
while len(table) > 2:
    key, _ = table.popitem()
    total += key
    if key % 500 == 0:
        table["again"] = key
        total += table.popitem()[1] + (key in table)
print(table, total)


class Key:
    def __hash__(self):
        print("hashed")
        return 1

    def __format__(self, spec):
        return Text("text")


class Text(str):
    pass


source = {Key(): 1}
print(len({0: 0, **source, 2: 2}), type(f"{Key()}").__name__)


class Plain:
    def __new__(cls, *args):
        return object.__new__(cls)


del Plain.__new__
try:
    Plain(1)
except TypeError as error:
    print(error)
