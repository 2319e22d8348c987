# The forms that an f-string field can take.
# ruff: noqa: F501, F502
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class A:
    def __format__(self, spec):
        return f"<{spec}>"

    def __repr__(self):
        return "é"


class B:
    def __str__(self):
        return "b"


x = 3.14159
show(lambda: f"x={x:.2f} x = {x!r} {x!s:.3}")
show(lambda: f"{A():any thing} {A()!a} {A():{x:.0f}}")
show(lambda: f"{B():>4}")
show(lambda: f"{B()!s:>4}")
show(lambda: f"{None:5}")
show(lambda: f"{True:5} {True}")
show(lambda: f"{[1]:5}")
show(lambda: f"{int:>5}")
show(lambda: f"{10**20:,} {255:#010_b} {-1.5:+08.2f} {0.5:.0%}")
show(lambda: f"{'a':é^5}")
show(lambda: f"{1e100:.3} {1e-07} {123456789.0:g} {1e22:f}")
show(lambda: f"{x:.2d}")
show(lambda: f"{1:.2}")
show(lambda: "%5.2s|%-5r|%+d|% d|%e" % ("abc", "a", 1, 1, x))
show(lambda: "%#g %#.0f %G" % (1, 1, 1e-10))
show(lambda: "%08.3d|%#.4x|%.0d" % (5, 255, 0))
show(lambda: "%(a)s%%" % {"a": 1})
show(lambda: "%(a)s" % (1,))
show(lambda: "%(a)s" % [1])
show(lambda: "%" % ())
show(lambda: "%d" % None)
show(lambda: "%x" % 1.0)
show(lambda: "%d" % float("inf"))
