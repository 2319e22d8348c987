class Prices:
    def __getitem__(self, name):
        return {"tea": 3}[name]

    def __len__(self):
        return 1


try:
    print("tea" in Prices())
except KeyError as error:
    print("KeyError:", error)

match Prices():
    case [_]:
        print("a sequence of one item")
    case _:
        print("not a sequence")
