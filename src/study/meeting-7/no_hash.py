class Card:
    def __hash__(self):
        return 1


class Plain(Card):
    pass


class Comparable(Card):
    def __eq__(self, other):
        return True


for kind in (Plain, Comparable):
    try:
        print(hash(kind()))
    except TypeError:
        print("unhashable")
