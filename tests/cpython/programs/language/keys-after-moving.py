# An instance that has another class or dictionary adds no more names to its class's table.
class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("free", self.name)


def move(obj):
    other = type("Other", (), {})()
    other.__class__ = type(obj)
    return other


def replace(obj):
    obj.__dict__ = {}
    return obj


def show(obj):
    vars(obj)
    return obj


for change in [move, replace, show]:
    Plain = type("Plain", (), {})
    changed = change(Plain())
    changed.late = 1
    fresh = Plain()
    fresh.early, fresh.late = Noisy("early"), Noisy("late")
    del fresh
