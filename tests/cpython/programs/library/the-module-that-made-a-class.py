import abc
import collections
import itertools
import types
import typing

print(type("Plain", (), {}), abc.ABCMeta("Abstract", (), {}), types.new_class("New"))
for names in {"__name__": "shop"}, {"__name__": 3}, {}:
    names["typing"] = typing
    made = eval("type('Cart', (), {'size': 0})", names)
    print(made, list(vars(made)), eval("typing.TypeVar('T').__module__", names))


class Shy(collections.OrderedDict):
    def __len__(self):
        return 0


class Item(int):
    def __del__(self):
        print("freed", self)


print(Shy(a=1), Shy())
for item in itertools.tee(map(Item, range(3)))[0]:
    pass
del item
row = collections.deque([1, 2])
for method, *arguments in [
    (row.__getitem__, -1),
    (row.__getitem__, "a"),
    (row.__setitem__, 2**70, 0),
    (row.__delitem__, 1.0),
    (Shy.__base__().setdefault, []),
    ({}.get, eval("type('Cart', (), {'__hash__': None})()", {"__name__": "shop"})),
]:
    try:
        print(method(*arguments))
    except Exception as error:
        print(repr(error))
