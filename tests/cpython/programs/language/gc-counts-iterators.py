# What the collector counts for generators, iterators and classes that are given up.
import gc


class A:
    pass


def garbage(make):
    a = A()
    a.x = make(a)
    del a
    print(gc.collect())


gc.collect()
garbage(lambda a: (i for i in [a]))
garbage(lambda a: (a for i in [1]))
garbage(lambda a: iter({1: a}.items()))
garbage(lambda a: iter({1: a}.values()))


def gives_up():
    class Old:
        pass

    obj = Old()
    del Old
    obj.__class__ = A
    print(gc.collect())


gives_up()
