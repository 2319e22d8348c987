# Fields of str.format, with items, attributes and nested specifications.
# ruff: noqa: F521, F523, F524, F525
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: "{0[0]} {0[1]}".format([1, 2]))
show(lambda: "{a[k].real}".format(a={"k": 1}))
show(lambda: "{:{}}".format(1, 5))
show(lambda: "{:{w}.{p}f}".format(1.5, w=7, p=2))
show(lambda: "{".format())
show(lambda: "}".format())
show(lambda: "{0}{}".format(1, 2))
show(lambda: "{}{0}".format(1))
show(lambda: "{!x}".format(1))
show(lambda: "{!r:>5}".format("a"))
show(lambda: "{a}".format())
show(lambda: "{0".format(1))
show(lambda: "{+0}".format(1))
show(lambda: "{0[-1]}".format([1]))
show(lambda: "{0[a:b]}".format({"a:b": 1}))
show(lambda: "{{{}}}".format(1))
