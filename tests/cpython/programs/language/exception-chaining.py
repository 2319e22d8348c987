# Context and cause, through except, finally and with.
import sys


def show(f):
    try:
        f()
    except BaseException as e:
        while e:
            print(repr(e), repr(e.__cause__), e.__suppress_context__, end="; ")
            e = e.__context__
        print()


def a():
    try:
        1 / 0
    except Exception as e:
        raise KeyError(1) from e


def b():
    try:
        [][0]
    finally:
        {}[1]


def c():
    try:
        1 / 0
    except Exception:
        raise ValueError from None


def d():
    try:
        1 / 0
    except nope:
        pass


def e():
    try:
        1 / 0
    except Exception as x:
        try:
            raise KeyError
        except KeyError:
            raise x


def f():
    raise


def g():
    try:
        1 / 0
    except 1:
        pass


def h():
    raise ValueError from 1


class W:
    def __enter__(s):
        pass

    def __exit__(s, *a):
        print(repr(sys.exception()))
        int("z")


def i():
    with W():
        1 / 0


def j():
    list(next(iter([])) for _ in "a")


for x in a, b, c, d, e, f, g, h, i, j:
    show(x)
