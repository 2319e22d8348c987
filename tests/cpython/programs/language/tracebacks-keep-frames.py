# A traceback keeps the variables of every frame that it passed through.
import gc


class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


def inner():
    a = D("a")
    b = D("b")
    raise KeyError(D("arg"))


def outer():
    c = D("c")
    inner()


try:
    outer()
except KeyError:
    print("handler")
print("after")
try:
    outer()
except KeyError as e:
    kept = e
print("kept")
kept.__traceback__ = None
print("cleared")
del kept


def cyc():
    d = D("d")
    try:
        1 / 0
    except Exception as e:
        saved = e


cyc()
print("cycle")
gc.collect()
print("collected")


def callee():
    try:
        1 / 0
    except Exception as e:
        return e


def caller():
    x = D("x")
    return callee()


e = caller()
print("returned")
del e


def comp():
    try:
        [1 / 0 for i in [D("i")]]
    except Exception:
        print("comp handler")


comp()
