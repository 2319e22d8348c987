# Searching a string between two bounds.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: "héllo".find("l", 3))
show(lambda: "hello".rindex("l"))
show(lambda: "hello".count("l", 0, -2))
show(lambda: "hello".find("", 9))
show(lambda: "hello".find("", 5))
show(lambda: "hello".count("", 2, 1))
show(lambda: "hello".startswith("el", 1))
show(lambda: "hello".endswith("l", None, -1))
show(lambda: "hello".rfind("z"))
show(lambda: "hello".startswith("", 6))
show(lambda: "hello".index("h", 1))
show(lambda: "abc".count(""))
show(lambda: "abc".find("b", -(2**70), 2**70))
