# A new key takes a deleted one's place in the index, and so is met first in a search.
class Key:
    def __init__(self, name):
        self.name = name

    def __hash__(self):
        return 7

    def __eq__(self, other):
        asked.append(self.name)
        return False


for remove in dict.pop, lambda table, key: table.popitem():
    asked = []
    a, b, c, d = map(Key, "abcd")
    table = dict.fromkeys([a, b, c])
    remove(table, a)
    table[d] = None
    del table[b]
    table[Key("e")] = None
    asked.clear()
    print(Key("f") in table, asked, [key.name for key in table])
