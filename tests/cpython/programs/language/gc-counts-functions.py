# gc.collect() counts functions, frames and classes as CPython lays them out.
import gc

gc.collect()


def f():
    def g():
        return g


f()
print(gc.collect())


def h():
    try:
        1 / 0
    except Exception as e:
        x = e


h()
print(gc.collect())


class A:
    pass


del A
print(gc.collect())


class A:
    def f(self):
        pass


del A
print(gc.collect())
