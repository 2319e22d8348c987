# Subclasses of built-ins whose __init__ wants more than __new__ takes.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


def sub(base):

    class C(base):
        def __init__(self, value, extra=None):
            self.extra = extra

    return C


show(lambda: sub(str)("a", 1))
show(lambda: sub(str)("a", "b"))
show(lambda: sub(str)("a", None))
show(lambda: sub(str)("a", extra=1))
show(lambda: sub(str)(1, 2, 3, 4))
show(lambda: str(1, 2, 3, 4))
show(lambda: sub(int)(1, 2))
show(lambda: sub(int)(1, extra=2))
show(lambda: sub(int)(1, 2, 3))
show(lambda: sub(int)("1", "a"))
show(lambda: sub(float)(1, 2))
show(lambda: sub(tuple)("a", extra=1))
show(lambda: sub(list)("a", 1))
show(lambda: sub(dict)(1, 2))
show(lambda: sub(str)(value="a"))
show(lambda: sub(int)(value=1))
show(lambda: sub(float)(value=1))
show(lambda: sub(enumerate)("a", extra=1))
show(lambda: list(sub(zip)("a", extra=1)))
show(lambda: list(sub(reversed)("a", extra=1)))
show(lambda: sub(filter)(None, extra=1))
show(lambda: sub(staticmethod)(1, 2).extra)
show(lambda: sub(property)(1, 2).fget)
show(lambda: list(a=1))
show(lambda: list(1, 2))
show(lambda: dict(1, 2))
show(lambda: object(1))
