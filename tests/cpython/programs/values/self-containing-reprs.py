# Containers that contain themselves.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class L(list):
    pass


class D(dict):
    def __repr__(self):
        return "D" + super().__repr__()


a = [1]
a.append(a)
t = ([],)
t[0].append(t)
d = D()
d[1] = d
b = L()
b.append(slice(b))
c = [1]
c.append(c)
show(lambda: a)
show(lambda: t)
show(lambda: d)
show(lambda: b)
show(lambda: a == a)
show(lambda: a in a)
show(lambda: f"{a}{t}")
show(lambda: d.values())
show(lambda: a.index(a))
show(lambda: a * 2)
