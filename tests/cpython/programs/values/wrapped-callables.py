# Wrappers around built-ins, and methods stored on classes.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class B:
    def m(self):
        return "m"


class cached(staticmethod):
    def __get__(self, obj, cls=None):
        return super().__get__(obj, cls)(cls)


class classproperty(classmethod):
    def __get__(self, obj, cls):
        return super().__get__(obj, cls)()


class A:
    size = staticmethod(len)
    plain = len
    name = classmethod(repr)
    bound = B().m
    make = staticmethod(int)

    def __new__(cls):
        return super().__new__(cls)

    def __init_subclass__(cls):
        pass

    @cached
    def c(cls):
        return cls.__name__

    @classproperty
    def p(cls):
        return cls.__name__

    @staticmethod
    @classmethod
    def both(cls):
        pass


v = vars(A)
show(lambda: A().size("ab"))
show(lambda: A().plain("ab"))
show(lambda: A.name())
show(lambda: A().bound())
show(lambda: A.make("1"))
show(lambda: A.c)
show(lambda: A().p)
show(lambda: A.both())
show(lambda: v["p"].__name__)
show(lambda: v["size"])
show(lambda: type(v["__new__"]))
show(lambda: v["size"]("abc"))
show(lambda: v["p"].__func__.__qualname__)
show(lambda: [k for k, x in v.items() if isinstance(x, (staticmethod, classmethod))])
show(lambda: v["make"].__name__)
show(lambda: property(len).fget)
show(lambda: dir(v["p"])[:4])
show(lambda: type(A.bound)(len, "ab")())
show(lambda: A.bound.__func__ is B.m)
show(lambda: callable(v["c"]))
