# Built-in methods complain about the wrong number of arguments.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: [].pop(1, 2))
show(lambda: [].insert(1))
show(lambda: [].index())
show(lambda: [].sort(1))
show(lambda: [].append())
show(lambda: [].pop(i=1))
show(lambda: [].insert(a=1))
show(lambda: {}.get())
show(lambda: {}.pop())
show(lambda: {}.update(1, 2))
show(lambda: {}.keys(1))
show(lambda: ().index(a=1))
show(lambda: "a".strip(1, 2))
show(lambda: "a".split(1, 2, 3))
show(lambda: "a".replace("a"))
show(lambda: "a".find())
show(lambda: "a".center())
show(lambda: "a".startswith())
show(lambda: "a".upper(1))
show(lambda: "a".split(foo=1))
show(lambda: "a".split("a", sep="b"))
show(lambda: [].sort(foo=1))
show(lambda: dict.fromkeys())
show(lambda: (1).__round__(1, 2))
