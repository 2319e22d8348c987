# An instance's __dict__ is an ordinary dictionary.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class A:
    def __init__(self):
        self.a = 1
        self.b = 2


class Attrs(dict):
    __getattr__ = dict.__getitem__
    __setattr__ = dict.__setitem__


class Same(dict):
    def __init__(self, **given):
        super().__init__(**given)
        self.__dict__ = self


class Get(dict):
    __getattr__ = dict.get
    __missing__ = staticmethod(len)


a = A()
show(lambda: vars(a) is a.__dict__)
show(lambda: vars(a).update(c=3))
show(lambda: a.c)
show(lambda: vars(a).popitem())
show(lambda: vars(a).setdefault(1, 2))
show(lambda: dir(a))
show(lambda: Attrs(x=1).x)
show(lambda: Attrs().y)
show(lambda: hasattr(Attrs(), "y"))
show(lambda: Same(q=1).q)
show(lambda: Same(q=1))
show(lambda: Get().z)
show(lambda: Get()["abc"])
show(lambda: vars(object()))
show(lambda: vars(Attrs(x=1)))
show(lambda: getattr(a, 1))
show(lambda: setattr(1, "a", 1))
show(lambda: delattr(a, "z"))
show(lambda: iter(Attrs(x=1)).__next__())
show(lambda: list(reversed(Attrs(x=1, y=2))))
