# At exit, what the globals hold directly goes before what is further away.
class P:
    pop = 0

    def __init__(s, n):
        s.n = n
        P.pop += 1

    def __del__(s):
        P.pop -= 1
        print(s.n, P.pop)


a = P("a")
b = P("b")
a.f = b
b.f = a
c = P("c")
del a, b
reg = {"x": P("x")}
P.inst = P("cls")
m = P("m").__init__


def mk():
    v = P("cell")
    return lambda: v


k = mk()
z = P("z")
try:
    raise ValueError(P("exc"))
except ValueError as e:
    s = e
