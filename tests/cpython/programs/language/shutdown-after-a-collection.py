# An earlier collection does not change the order at exit.
import gc


class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = D("a")
b = D("b")
b.x = D("bx")
gc.collect()
c = D("c")
a = D("a2")
d = [D("d")]
e = D("e")
