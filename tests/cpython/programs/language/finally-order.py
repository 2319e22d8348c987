# What finally does to a pending return or exception.
import sys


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


def a():
    try:
        return D("r")
    finally:
        print("fin")


a()


def b():
    for x in [D(1), D(2)]:
        try:
            return 1
        finally:
            print("fin")


b()


def c():
    try:
        raise ValueError(D("e"))
    except ValueError as e:
        return print("ret")
    finally:
        print("fin", sys.exception())


c()


def d():
    e = 1
    try:
        1 / 0
    except Exception as e:
        pass
    return e


t(d)
for x in iter([D(3), D(4)]):
    break
else:
    print("no")
print("after")
del x


class I(D):
    def __iter__(s):
        return s

    def __next__(s):
        raise StopIteration


for x in I("it"):
    pass
else:
    print("else")
