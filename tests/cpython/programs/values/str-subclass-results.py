# When a subclass of str survives an operation.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class S(str):
    pass


class R:
    def __str__(self):
        return S("s")

    def __repr__(self):
        return S("r")

    def __format__(self, spec):
        return S("f")


class T(str):
    def __str__(self):
        return "other"


s = S("ab")
show(lambda: type(str(R())))
show(lambda: type(repr(R())))
show(lambda: type(format(R())))
show(lambda: type(s + ""))
show(lambda: type(s[:]))
show(lambda: type(s.strip()))
show(lambda: type(s.partition("x")[0]))
show(lambda: type("".join([s])))
show(lambda: type(s * 1))
show(lambda: type(format(s)))
show(lambda: type(f"{s}"))
show(lambda: type(s.split(",")[0]))
show(lambda: type("%s" % s))
show(lambda: f"{T('a')} {T('a'):3}")
show(lambda: "%s" % T("a"))
show(lambda: str.__str__(T("a")))
show(lambda: type(s.__str__()))
show(lambda: type(s.format()))
show(lambda: type(s % ()))
show(lambda: type(s.replace("x", "y")))
show(lambda: type("{}".format(R())))
