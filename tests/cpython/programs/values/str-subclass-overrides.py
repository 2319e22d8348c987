# Subclasses of str as keys, names and operands.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class CI(str):
    def __eq__(self, other):
        return self.lower() == other.lower()

    def __hash__(self):
        return hash(self.lower())


class M(str):
    def __rmod__(self, other):
        return "rmod"

    def __radd__(self, other):
        return "radd"

    def __len__(self):
        return 0


class Sub(str):
    def __init__(self, text, extra=0):
        self.extra = extra


class Plain:
    pass


o = Plain()
show(lambda: CI("A") == "a")
show(lambda: CI("A") != "a")
show(lambda: {"a": 1}[CI("A")])
show(lambda: CI("A") in ["a"])
show(lambda: CI("A") in "a")
show(lambda: "%s" % M("x"))
show(lambda: "a" + M("x"))
show(lambda: bool(M("x")))
show(lambda: M("xy")[-1])
show(lambda: M("xy")[::-1])
show(lambda: M("xy").find("y"))
show(lambda: Sub("a", 1))
show(lambda: Sub("a", extra=1))
show(lambda: setattr(o, Sub("k"), 1))
show(lambda: type(list(vars(o))[0]))
show(lambda: int(Sub("5")))
show(lambda: Sub(5) * 2)
show(lambda: type(Sub("a").upper()))
show(lambda: str(1, 2))
show(lambda: sorted([CI("b"), CI("A")]))
show(lambda: str(x=1))
show(lambda: ascii("é"))
show(lambda: type(format(Sub("a"), "1")))
show(lambda: list(reversed(M("xy"))))
