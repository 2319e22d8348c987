# locals() is a copy in a function, and the namespace in a class.
def f(a, *r, k=1):
    b = 2

    def g():
        return a, b, locals()

    locals()["b"] = 3
    c = [i for i in "x"]
    print(list(locals()), b, dir(), g()[2])
    del c
    return sorted(vars())


print(f(1), "f" in globals(), "g" in dir(), "t" not in locals())


class A:
    x = 1
    print(dir(), __qualname__, __module__)
