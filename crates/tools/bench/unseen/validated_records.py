"""Fill records through descriptors and read them through Mapping mixins."""

from collections import ChainMap
from collections.abc import Mapping
from numbers import Real

ROUNDS = 160000


class Number:
    def __set_name__(self, owner, name):
        self.slot = "_" + name

    def __get__(self, record, owner=None):
        return getattr(record, self.slot)

    def __set__(self, record, value):
        if not isinstance(value, Real):
            raise TypeError(self.slot)
        setattr(record, self.slot, value)


class Crate(Mapping):
    width = Number()
    height = Number()

    def __init__(self, width, height):
        self.width, self.height = width, height

    def __getitem__(self, key):
        if key not in ("width", "height"):
            raise KeyError(key)
        return getattr(self, key)

    def __iter__(self):
        return iter(("width", "height"))

    def __len__(self):
        return 2


def main():
    total, usual = 0, Crate(3, 4)
    for i in range(ROUNDS):
        crate = Crate(i % 9, i % 7)
        view = ChainMap(crate, {"depth": 2})
        total += view["width"] * view["depth"] + sum(crate.values()) + (crate == usual)
    print(total)


main()
