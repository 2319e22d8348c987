# When things die, in a program that never spells the finalizer's name.
class Noisy:
    def __init__(self, name):
        self.name = name


setattr(Noisy, "__%s__" % "del", lambda self: print("gone:", self.name))


class Taker:
    def __init__(self, first, second=None):
        del first, second
        print("inside")


Taker(Noisy("first"), second=Noisy("second"))


def annotated():
    kind = Noisy("annotation")

    def inner(x: kind):
        pass

    return inner


function = annotated()
print("made")
del function

early = Noisy("early")
early.other = Noisy("held")
late = Noisy("late")
