# The with statement looks on the type, and lets go of what it does not bind.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


class W:
    def __init__(s, r=None):
        s.r = r

    def __enter__(s):
        print("enter")
        return D("entered")

    def __exit__(s, a, b, c):
        print("exit", a, b, type(c).__name__)
        return s.r

    def __del__(s):
        print("del W")


with W():
    print("body")
with W(1) as x, W() as y:
    1 / 0
del x, y


def f():
    for i in range(2):
        with W():
            if i:
                return D("ret")
            continue


f()


def use(m):
    with m as (a, b):
        pass


class OnlyEnter:
    def __enter__(s):
        pass


class OnlyExit:
    def __exit__(s):
        pass


t(use, 1)
t(use, OnlyEnter())
t(use, OnlyExit())
t(use, W)
t(use, W(1))
