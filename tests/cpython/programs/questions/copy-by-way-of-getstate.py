# __getstate__ gives the dict and the filled slots; __getnewargs__ gives an immutable's value.
class Plain:
    pass
class Slotted:
    __slots__ = ("b", "__hidden", "unset")
    def __init__(self):
        self.b, self.__hidden = 1, 2
class Both(Slotted):
    def __getstate__(self):
        own, slots = super().__getstate__()
        return {**own, **slots}
plain, both = Plain(), Both()
print(plain.__getstate__(), object().__getstate__(), [].__getstate__())
plain.x = both.x = [1]
print(plain.__getstate__(), plain.__getstate__() is vars(plain))
print(Slotted().__getstate__(), both.__getstate__())
print(Slotted.__slotnames__, Plain.__slotnames__)
for value in (7, 2.5, "ab", (1, 2)):
    Sub = type("Sub", (type(value),), {})
    args = Sub(value).__getnewargs__()
    print(args, type(args[0]).__name__, Sub.__new__(Sub, *args) == value)
print(True.__getnewargs__())
