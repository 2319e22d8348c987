# What the collector sees inside instances and dictionaries.
import gc


class R:
    def __init__(s):
        s.b = [1]
        s.a = [2]


r = R()
print(gc.get_referents(r))
vars(r)
print(gc.get_referents(r), gc.get_referents({1: 2}, {"a": 3}))


class S:
    __slots__ = "b", "a", "__dict__"


s = S()
s.a = 1
s.b = 2
s.c = 3
print(gc.get_referents(s))
