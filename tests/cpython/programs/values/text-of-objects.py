# The ways in which str and repr reach a class's methods.
# ruff: noqa: F509
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class R:
    def __repr__(self):
        return "R"


class S(R):
    __str__ = None


class T(R):
    __str__ = object.__repr__


class U(R):
    __repr__ = object.__str__


class E(Exception):
    def __repr__(self):
        return "E"


class M(type):
    def __repr__(cls):
        return "M"

    def __format__(cls, spec):
        return "F"


class C(metaclass=M):
    pass


class V:
    __repr__ = staticmethod(lambda: "static")
    __str__ = classmethod(lambda cls: cls.__name__)


class X:
    def __repr__(self):
        return repr(self)


class Y(list):
    __str__ = object.__str__


def overflow(f):
    try:
        f()
    except RecursionError:
        return "overflow"


show(lambda: str(R()))
show(lambda: str(S()))
show(lambda: str(T())[:12])
show(lambda: overflow(lambda: repr(U())))
show(lambda: overflow(lambda: str(U())))
show(lambda: str(E(1)))
show(lambda: f"{E(1)} {E(1)!r}")
show(lambda: str(C))
show(lambda: f"{C} {C!s} {[C]}")
show(lambda: repr(V()))
show(lambda: str(V()))
show(lambda: overflow(lambda: str(X())))
show(lambda: str(Y("a")))
show(lambda: format(R()))
show(lambda: "%r" % R())
show(lambda: "{!r:>3}{!s}".format(R(), V()))
show(lambda: "{0.__class__.__name__}".format(R()))
show(lambda: "{:{}{}}".format(1, "<", 3))
show(lambda: "{:}".format(1))
show(lambda: "{a b}".format(**{"a b": 1}))
show(lambda: "{0[0][0]}".format(["a"]))
show(lambda: "%c" % "é")
show(lambda: "%é" % 1)
show(lambda: "%5c|%-3c|" % (65, "a"))
