# The frames in an ignored exception's cause die before those in its own traceback.
import sys


class Noisy(str):
    def __del__(self):
        print("free", self)


def inner(kept):
    try:
        yield
    finally:
        raise StopIteration


def outer(kept):
    yield from inner(Noisy("inner"))


sys.unraisablehook = lambda details: print(details.exc_value)
running = outer(Noisy("outer"))
next(running)
del running
