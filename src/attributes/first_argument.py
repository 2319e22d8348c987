def arguments(*args):
    return [type(arg).__name__ for arg in args]


class Dog:
    plain = arguments
    static = staticmethod(arguments)
    of_class = classmethod(arguments)


for name in ("plain", "static", "of_class"):
    print(name, getattr(Dog(), name)(), getattr(Dog, name)())
