# At exit, objects are finalized in the order that the globals were bound.
class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = D("a")
_b = D("_b")
c = [D("c1"), D("c2")]


class K:
    x = D("K.x")


def f(x=D("default")):
    pass


z = D("z")
z.me = z
y = D("y")
del a
a = D("a2")
