# String methods say what is wrong with an argument.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: "a".split(1))
show(lambda: "a".strip(1))
show(lambda: "a".lstrip(1))
show(lambda: "a".replace(1, "a"))
show(lambda: "a".replace("a", None))
show(lambda: "a".find(1))
show(lambda: "a".count(1))
show(lambda: "a".index(None))
show(lambda: "a".startswith(1))
show(lambda: "a".endswith(("b", 1)))
show(lambda: "a".startswith(["a"]))
show(lambda: "a".partition(1))
show(lambda: "a".center(3, 1))
show(lambda: "a".center("a"))
show(lambda: "a".removeprefix(1))
show(lambda: "a".join([1]))
show(lambda: "a".zfill("a"))
show(lambda: "a".__format__(1))
show(lambda: object().__format__(1))
show(lambda: (1).__format__(None))
show(lambda: "a".find("a", "b"))
