# gc.get_referrers, gc.get_objects and gc.is_tracked.
def show(action):
    try:
        print(repr(action()))
    except BaseException as error:
        print(type(error).__name__, error)


import gc

gc.disable()


class Thing:
    def method(self): ...


def holders():
    thing, owner = Thing(), Thing()
    owner.part = thing
    row, table, pair, bound = [thing], {"k": thing}, (thing, 1), thing.method
    print([type(holder).__name__ for holder in gc.get_referrers(thing)])
    print(gc.get_referrers(row), gc.get_referrers(), gc.get_referents(bound) == [Thing.method, thing])
    gc.collect()
    young = Thing()
    for generation in [None, 0, 1, 2]:
        print(sum(type(obj) is Thing for obj in gc.get_objects(generation)))


holders()
show(lambda: gc.get_objects(3))
show(lambda: gc.get_objects(-2))

# A class's own dictionary is found too.
Thing().method()
[namespace] = gc.get_referrers(Thing.method)
print(type(namespace), namespace["method"] is Thing.method)
namespace["added"] = 1
print(Thing.added)

n = int("1000")
joined = (n,) + (n,)
print(gc.is_tracked((n, n)), gc.is_tracked((n, [])), gc.is_tracked(joined), gc.is_tracked(()))
gc.collect()
print(gc.is_tracked(joined))
