# The collector meets the values of an instance's `__dict__` in its class's order.
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("free", self.name)


class Plain:
    pass


class Pair:
    def __init__(self):
        self.y = Noisy("y")
        self.x = Noisy("x")


gc.collect()
holder, pair = Plain(), Pair()
holder.pair, holder.me = pair, holder
print([value.name for value in gc.get_referents(vars(pair))])
gc.collect()
holder = pair = None
gc.collect()
print("done")
