# A module that something still holds has its globals set to None, the private ones first.
import sys


class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name, first is None, _second is None, third is None)


sys.holder = sys.modules[__name__]
first = D("first")
_second = D("_second")
third = D("third")
