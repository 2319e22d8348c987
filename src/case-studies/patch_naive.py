from contextlib import contextmanager


@contextmanager
def patched(target, name, fake):
    original = getattr(target, name)
    setattr(target, name, fake)
    try:
        yield
    finally:
        setattr(target, name, original)


class Clock:
    @staticmethod
    def hour():
        return 9


clock = Clock()
print("before:", clock.hour())
with patched(Clock, "hour", staticmethod(lambda: 23)):
    print("during:", clock.hour())
try:
    print("after:", clock.hour())
except TypeError as error:
    print(error)
