# Operands and arguments die as soon as they have been used.
class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


class V(D):
    def __add__(s, o):
        return 1

    __lt__ = __getitem__ = __contains__ = __iadd__ = __add__

    def __setitem__(s, k, v):
        print("set")

    def __delitem__(s, k):
        print("delitem")

    def __call__(s, *a, **k):
        print("call")

    def m(s, a):
        print("m")

    def __repr__(s):
        return s.name


V("a") + V("b")
V("c") < V("d")
V("e")[V("f")]
V("g") in V("h")
V("i") is V("j")
V("k")[V("l")] = V("m")
del V("n")[V("o")]
V("p").x = V("q")
V("r")(V("s"), V("t"), k=V("u"))
V("v").m(V("w"))
print(V("x"), V("y"))
[V("1"), V("2")]
(V("3"), V("4"))
{1: V("5"), 2: V("6")}
f"{V('7')}{V('8')}"
V("9") < V("10") < V("11")
V("12")[V("13")] += 1
{1: V("14"), 1: V("15")}
{V("16"): V("17")}
isinstance(V("18"), int)
V("19")(*[V("20"), V("21")])
V("22")[V("23") : V("24")]
a, b = V("25"), V("26")
a, b = V("27"), V("28")
a = b = None


def f():
    a, b = V("29"), V("30")
    a, b = V("31"), V("32")
    a, b, c = 1, 2, 3
    a, b = V("33"), V("34")
    a, b = [1, 2]


f()
