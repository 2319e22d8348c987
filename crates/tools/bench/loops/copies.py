"""Copying, shallow and deep."""

import copy


class Shelf:
    def __init__(self, label, books):
        self.label, self.books, self.notes = label, books, {"lent": [], "at": (1, 2)}


def main():
    rooms = {
        room: [Shelf(f"{room}{n}", list(range(n))) for n in range(5)] for room in "abc"
    }
    total = 0
    for turn in range(2_000):
        twin = copy.deepcopy(rooms)
        twin["a"][turn % 5].books.append(turn)
        total += sum(len(copy.copy(shelf).books) for shelf in twin["a"])
    print(total)


main()
