class Pair:
    def __getitem__(self, index):
        return "ab"[index]


for obj in Pair(), ["a", "b"]:
    flag = type(obj).__flags__ >> 5 & 1
    match obj:
        case [_, _]:
            print(list(obj), flag, "matches")
        case _:
            print(list(obj), flag, "does not match")
