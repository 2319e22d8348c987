class Plain:
    def __init__(self, a, b=2, *rest, c=3):
        self.given = (a, b, rest, c)


class Talkative:
    def __init__(self):
        return 5


class Child(Plain):
    pass


def attempt(cls, *args, **keywords):
    try:
        print(cls(*args, **keywords).given)
    except TypeError as error:
        print(error)


attempt(Plain, 1)
attempt(Child, *range(9), c=0)
attempt(Plain)
attempt(Plain, 1, a=2)
attempt(Talkative)
Child.__init__ = lambda self: setattr(self, "given", "replaced")
attempt(Child)
Child.__new__ = lambda cls: Plain("made by __new__")
attempt(Child)
Plain.__abstractmethods__ = ("missing",)
attempt(Plain, 1)
