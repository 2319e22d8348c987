# An exception that is returned keeps the frames that led to it.
import gc


class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


def risky():
    try:
        1 / 0
    except Exception as e:
        return e


def f():
    d = D("d")
    err = risky()


f()
print("after")
gc.collect()
print("collected")


def g():
    d = D("g")
    try:
        1 / 0
    except Exception:
        pass


g()
print("after g")


class H:
    def m(s):
        d = D("m")
        try:
            raise ValueError
        except ValueError as e:
            s.err = e


h = H()
h.m()
del h
print("held")
gc.collect()


class Lazy(D):
    def __getattr__(s, n):
        raise AttributeError(n)


hasattr(Lazy("l"), "x")
print("end")
