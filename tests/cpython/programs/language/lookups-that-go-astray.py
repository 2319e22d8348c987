# Special methods that cannot be bound, vanish, or come from a sequence slot.


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


class Absent:
    __add__ = __lt__ = __hash__ = property(lambda self: self.missing)


attempt(lambda: Absent() + 1)
attempt(lambda: Absent() < 1)
attempt(lambda: hash(Absent()))
attempt(lambda: object.__getattribute__(Absent, "__module__"))


class Vanishing:
    def __getattribute__(self, name):
        del Vanishing.__getattr__
        raise AttributeError(name)

    def __getattr__(self, name):
        return "still called"


attempt(lambda: Vanishing().x)


class InPlace:
    def __imul__(self, other):
        return "in place"


class Row(list):
    def __mul__(self, other):
        return "multiplied"


class Both(Row, InPlace):
    pass


both = Both([1])
both *= 2
print(both)


class Key:
    def __hash__(self):
        print("hashed")
        return 1


print(len(dict.fromkeys({Key(): 1})))
