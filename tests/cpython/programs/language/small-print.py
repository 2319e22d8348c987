class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print(self.name, "dies")

    def __le__(self, other):
        return Verdict()


class Verdict:
    def __bool__(self):
        print("asked")
        return False


# The left operand of a chain is gone before the result is tested.
Noisy("a") <= Noisy("b") <= Noisy("c")


class Clashing:
    def __hash__(self):
        return 0

    def __eq__(self, other):
        global comparisons
        comparisons += 1
        return False


# A copy compares keys only if the original has enough holes.
for deleted in range(5):
    comparisons = 0
    table = dict.fromkeys([Clashing() for _ in range(7)])
    for key in list(table)[:deleted]:
        del table[key]
    for copy in dict.copy, dict, lambda d: d | {}, lambda d: {**d}:
        comparisons = 0
        print(len(copy(table)), comparisons > 0, end=", ")
    print()


class Text(str):
    def __str__(self):
        return self


print([type(f"{Text(s)}").__name__ for s in ("", "ab")], type(f"{Text():<0}"))


class Turncoat:
    def __int__(self):
        self.__class__ = Verdict


try:
    print("%d" % Turncoat())
except TypeError as error:
    print(error)


class Joining:
    def __add__(self, other):
        other.__class__ = Joining
        return NotImplemented

    def __radd__(self, other):
        return "reflected"

    def __repr__(self):
        self.__class__ = Verdict


class Other:
    def __add__(self, other):
        pass


for action in lambda: Joining() + Other(), lambda: f"{Joining()}":
    try:
        print(action())
    except TypeError as error:
        print(error)


class Vanishing:
    def __iter__(self):
        self.__class__ = Verdict


try:
    first, second = Vanishing()
except TypeError as error:
    print(error)
