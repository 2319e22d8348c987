import gc
import weakref


class Phoenix:
    def __del__(self):
        nest.append(self)


nest = []
alone, tangled = Phoenix(), Phoenix()
tangled.friend = tangled
weak = [weakref.ref(alone), weakref.ref(tangled)]
del alone, tangled
gc.collect()
print(len(nest), [w() is not None for w in weak])
