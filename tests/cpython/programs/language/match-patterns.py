# Each kind of pattern, and what a failed one leaves bound.
class Point:
    __match_args__ = ("x", "y")
    ORIGIN = 0

    def __init__(self, x, y):
        self.x, self.y = x, y


def kind(subject):
    match subject:
        case None | True:
            return "singleton"
        case Point.ORIGIN | -1 | 1.5 | 2 + 3j | "s" | b"b":
            return "value"
        case []:
            return "empty"
        case [a, b, 0] | [b, 0, a] | {"a": a, "b": b}:
            return "either", a, b
        case [first, *_, (inner, *more)]:
            return "ends", first, inner, more
        case (first, *middle, last) if first < last:
            return "rising", middle
        case {"k": [x] as whole, **rest}:
            return "mapping", x, whole, rest
        case Point(0, y=int(y) | float(y)):
            return "axis", y
        case Point(x, y) if x == y:
            return "diagonal", x
        case str() | dict():
            return "other " + type(subject).__name__
        case _:
            return "nothing"


for subject in [
    None, True, 1, 0, False, -1, 1.5, 2 + 3j, "s", b"b", "ab", (), range(0), [1, 2, 0], [1, 0, 2],
    {"b": 1, "a": 2, "c": 3}, [1, 2, 3, [4, 5, 6]], (1, 5, 6, 9), (9, 1), {"z": 0, "k": (7,)},
    {"k": 7}, Point(0, 2.5), Point(0, "a"), Point(3, 3), iter([]),
]:
    print(kind(subject))

a = b = "before"
match [1, 2]:
    case [a, 3]:
        pass
    case [_, b] if not b:
        pass
print(a, b)


class Loud(list):
    def __len__(self):
        print("len")
        return 4

    def __getitem__(self, index):
        print("item", index)
        return index


match Loud():
    case [a, *_, b]:
        print(a, b)


class Keys:
    one = uno = 1


for cls, names in [(Point, ["x"]), (Point, ("x", "x")), (Point, ("x", 1)), (Point, ("x",)), (len, ())]:
    Point.__match_args__ = names
    try:
        match Point(1, 2):
            case cls(_, _):
                print("matched")
    except TypeError as error:
        print(error)
try:
    match {1: 2, 3: 4}:
        case {Keys.one: _, Keys.uno: _}:
            print("matched")
except ValueError as error:
    print(error)
