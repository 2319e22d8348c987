# A search starts again only if the table is rebuilt or the entry that it is at goes.
class Key:
    meddle = None

    def __init__(self, name):
        self.name = name

    def __hash__(self):
        return 1

    def __eq__(self, other):
        print("compare", self.name, end="; ")
        meddle, Key.meddle = Key.meddle, None
        if meddle:
            meddle()
        return self.name == other.name


def search(meddle):
    first = Key("a")
    table = {first: 1, Key("b"): 2, 7: 3}
    print(end="| ")
    Key.meddle = lambda: meddle(table, first)
    print(Key("b") in table)


search(lambda table, first: table.__setitem__(20, 0))
search(lambda table, first: table.pop(7))
search(lambda table, first: table.pop(first))
search(lambda table, first: [table.setdefault(n) for n in range(20, 30)])
search(lambda table, first: table.clear())


class Borrower:
    plus = int.__add__


for attempt in lambda b: b.plus(print("argument")), lambda b: b.plus:
    try:
        attempt(Borrower())
    except TypeError as error:
        print(error)

Borrower.__getattr__ = tuple.__len__
try:
    Borrower().missing
except TypeError as error:
    print(error)
