# A metaclass's mro() that assigns to __bases__. The order worked out last stands.
class Meddling(type):
    plan = None

    def mro(cls):
        order = type.mro(cls)
        print("mro of", cls.__name__)
        if Meddling.plan and cls.__name__ == Meddling.plan[0]:
            (_, action), Meddling.plan = Meddling.plan, None
            action(cls)
        return order


def rebase(cls, *bases):
    cls.__bases__ = bases


def fail(cls):
    rebase(cls, Z)
    raise ValueError


def show(*classes):
    for cls in classes:
        print([c.__name__ for c in cls.__mro__], [c.__name__ for c in cls.__bases__], cls().mark)


X, Y, Z = (Meddling(name, (), {"mark": name}) for name in "XYZ")
for plan in [("A", lambda a: rebase(a, Z)), ("B", lambda b: rebase(A, Z)), ("B", lambda b: rebase(b, Z)), ("A", fail)]:
    A = Meddling("A", (X,), {})
    B = Meddling("B", (A,), {})
    Meddling.plan = plan
    try:
        A.__bases__ = (Y,)
    except ValueError:
        print("failed")
    show(A, B)

Meddling.plan = ("New", lambda new: rebase(new, Z))
show(Meddling("New", (X,), {}))
