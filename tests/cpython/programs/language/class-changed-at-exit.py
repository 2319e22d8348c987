# A finalizer that changes an object's class as the program ends leaves nothing behind.
class Old:
    def method(self):
        pass


class New:
    pass


class Meddler:
    def __del__(self):
        victim.__class__ = New
        print(type(victim).__name__)


victim, meddler = Old(), Meddler()
