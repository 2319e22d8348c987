import sys


class Caterpillar:
    def __call__(self):
        self.__class__ = Butterfly


class Butterfly:
    pass


bug = Caterpillar()
before = sys.getrefcount(Caterpillar)
bug()
print(type(bug).__name__, sys.getrefcount(Caterpillar) - before)
