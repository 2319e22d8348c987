# The % operator on strings.
# ruff: noqa: F501, F506, F507, F509
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: "%c%c" % (65, "b"))
show(lambda: "%*d" % (5, 1))
show(lambda: "%.*f" % (2, 1.0))
show(lambda: "%.3d" % -5)
show(lambda: "%z" % 1)
show(lambda: "%ld" % 1)
show(lambda: "%s %s" % (1,))
show(lambda: "%s" % ())
show(lambda: "%s" % ((1, 2),))
show(lambda: "%(a)s %s" % {"a": 1})
show(lambda: "%d" % "a")
show(lambda: "%d" % 1.9)
show(lambda: "%(a" % {})
show(lambda: "a" % [])
show(lambda: "a" % 1)
show(lambda: "%5%" % ())
show(lambda: "%#x %#o" % (255, 8))
show(lambda: "%05s" % "a")
show(lambda: "%05f" % float("inf"))
show(lambda: "%s" % {})
show(lambda: "%c" % 1.5)
show(lambda: "%-*d|" % (-4, 1))
