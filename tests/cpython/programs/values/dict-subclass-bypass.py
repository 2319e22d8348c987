# Which dictionary operations ignore a subclass's overrides.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class D(dict):
    def __getitem__(self, k):
        print("get")
        return super().__getitem__(k)

    def __setitem__(self, k, v):
        print("set")
        super().__setitem__(k, v)

    def __missing__(self, k):
        return k * 2


class E(D):
    def __iter__(self):
        return iter("a")


d = D(a=1)
show(lambda: d.get("z"))
show(lambda: d["z"])
show(lambda: dict(d))
show(lambda: d.update(b=2))
show(lambda: d.setdefault("c"))
show(lambda: D.fromkeys("x"))
show(lambda: type(d | d))
show(lambda: type(d.copy()))
show(lambda: "%(q)s" % d)
show(lambda: dict(E(a=1)))
show(lambda: E(a=1, b=2).copy())
show(lambda: E(a=1) | {})
show(lambda: {**E(a=1)})
show(lambda: list(E(b=1).keys()))
show(lambda: E().copy())
show(lambda: "{q}".format_map(d))
