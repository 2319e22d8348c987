# Both wrappers keep copied attributes in a dictionary.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


def f(x):
    """doc"""


s, c = (staticmethod(f), classmethod(f))


class P(classmethod):
    pass


class Q(staticmethod):
    def __init__(self, f):
        self.g = f


show(lambda: vars(s))
show(lambda: vars(c))
show(lambda: s.__name__)
show(lambda: vars(P(f)))
show(lambda: P(f).__doc__)
show(lambda: s.__wrapped__ is f)
show(lambda: callable(c))
show(lambda: c())
show(lambda: staticmethod())
show(lambda: classmethod(f=1))
show(lambda: Q(f).__func__)
show(lambda: Q(1))
show(lambda: Q(f).__get__(1))
show(lambda: list(vars(P)))
show(lambda: staticmethod(len).__name__)
show(lambda: P.__basicsize__)
show(lambda: c.__get__(None, int).__self__)
show(lambda: c.__get__(None, None))
show(lambda: s.__isabstractmethod__)
show(lambda: classmethod(property(f)).__get__(1).__self__)
try:
    s.tag = 1
    print(s.tag)
    f.__name__ = "g"
    print(s.__name__)
except Exception as error:
    print(type(error).__name__, error)


try:
    s.__wrapped__ = 1
except Exception as error:
    print(type(error).__name__, error)


try:
    s.__func__ = 1
except Exception as error:
    print(type(error).__name__, error)
