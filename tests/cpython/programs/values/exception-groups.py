# Making groups of exceptions, and dividing them.
def show(action):
    try:
        print(repr(action()))
    except BaseException as error:
        print(type(error).__name__, error)


members = [ValueError(1)]
group = ExceptionGroup("m", members)
members.clear()
print(repr(group), group, group.message, group.exceptions, group.args)
show(lambda: BaseExceptionGroup("m", (ValueError(), TypeError())))
show(lambda: BaseExceptionGroup("m", [KeyboardInterrupt()]))
for args in [("m",), (None, []), ("m", {}), ("m", []), ("m", [1]), ("m", [SystemExit()])]:
    show(lambda: ExceptionGroup(*args))
print(ExceptionGroup.__mro__, ExceptionGroup[int])

tree = ExceptionGroup("top", [ValueError(1), ExceptionGroup("inner", [TypeError(2), KeyError(3)])])
tree.add_note("noted")
tree.__cause__ = OSError()
for by in [ValueError, (TypeError, KeyError), Exception, OSError, lambda e: e.args == (3,), 1, int, (int,)]:
    show(lambda: tree.split(by))
    show(lambda: tree.subgroup(by))
part = tree.subgroup(KeyError)
print(part.__notes__, part.__notes__ is tree.__notes__, part.__cause__ is tree.__cause__)
print(tree.subgroup(Exception) is tree)


class Coded(ExceptionGroup):
    def __new__(cls, members, code):
        self = super().__new__(cls, "coded", members)
        self.code = code
        return self

    def derive(self, members):
        return Coded(members, self.code) if self.code else "no group"


print([(type(part), part.code) for part in Coded([ValueError(), TypeError()], 7).split(TypeError)])
show(lambda: Coded([ValueError(), TypeError()], 0).split(TypeError))
show(lambda: Coded([SystemExit()], 0))
