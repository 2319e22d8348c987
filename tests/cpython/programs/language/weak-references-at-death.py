"""The order of clearing, callbacks and finalizers, by count and in a collection."""

import gc
from _weakref import getweakrefcount, ref


class Plain:
    pass


class Loud:
    def __init__(self, name):
        self.name = name

    def __call__(self, weak):
        print(self.name, "is called:", weak(), weak.__callback__ is self)

    def __del__(self):
        print(self.name, "dies")


class Watched:
    def __del__(self):
        global late
        print("del:", [r() is not None for r in (plain, first, self.inner, self.outward)])
        late = ref(self, Loud("late"))


lasting = Plain()
for has_cycle in False, True:
    obj = Watched()
    obj.field = Loud("field")
    obj.me = obj if has_cycle else None
    first, plain, second = ref(obj, Loud("first")), ref(obj), ref(obj, Loud("second"))
    obj.inner, obj.outward = ref(obj, Loud("inner")), ref(lasting, Loud("outward"))
    gc.collect()
    print("cycle:", has_cycle)
    del obj
    print("collected", gc.collect(), late(), getweakrefcount(lasting))
    del first, second, late


def generator():
    try:
        yield
    finally:
        print("finally:", weak())


obj = generator()
next(obj)
weak = ref(obj, Loud("generator's"))
del obj


class Bag(set):
    pass


obj = Bag()
obj.field = Loud("set's field")
weak = ref(obj, Loud("set's"))
del obj

# A weak reference that its own callback lets go of is counted.
obj = Plain()
obj.me = obj
held = [ref(obj, lambda weak: held.clear())]
del obj
print(gc.collect(), held)


# A class's plain weak reference belongs to its base, and so is not garbage with it.
class Vain:
    pass


Vain.weak = ref(Vain)
weak = ref(Vain, Loud("class's"))
print(getweakrefcount(Vain), getweakrefcount(Plain))
del Vain
print(gc.collect())


class Phoenix:
    def __del__(self):
        global saved
        saved = self


for has_cycle in False, True:
    obj = Phoenix()
    obj.me = obj if has_cycle else None
    weak = ref(obj)
    del obj
    print(gc.collect(), weak() is saved)
