# Write the decorator that dataclass(slots=True) ends with.
def slotted(cls):
    """A class like `cls`, whose instances have fields for its annotated names."""
    fields = tuple(cls.__annotations__)
    cls.__slots__ = fields
    return cls


# The checks start here. Leave them as they are.
def describe(error):
    """The error, with the last line of yours that it came through, if any."""
    entry, where = error.__traceback__, ""
    while entry is not None:
        if entry.tb_lineno < error.__traceback__.tb_lineno:
            where = f" on line {entry.tb_lineno}"
        entry = entry.tb_next
    return f"{type(error).__name__}{where}: {error}"


def check(claim, attempt, wanted):
    try:
        got = attempt()
        fault = None if got == wanted else f"got {got!r}, not {wanted!r}"
    except Exception as error:
        fault = None if type(error) is wanted else describe(error)
    print(f"{claim}: FAIL ({fault})" if fault else f"{claim}: pass")


class Kind(type):
    pass


class Shape:
    __slots__ = ()

    def name(self):
        return "shape"


def made(decorator):
    class Dot(metaclass=Kind):
        x: int

    class Square(Shape):
        side: int

        def name(self):
            return word + super().name()

    class Circle(Shape):
        @property
        def label(self):
            return "round " + super().name()

    word = "square "
    return decorator(Dot), decorator(Square), decorator(Circle)


def facts(decorator, wanted):
    Dot, Square, Circle = made(decorator)
    questions = {
        "field": lambda: type(getattr(Dot, "x", None)).__name__,
        "dict": lambda: (Dot.__dictoffset__, "__dict__" in vars(Dot)),
        "weak": lambda: (Dot.__weakrefoffset__, "__weakref__" in vars(Dot)),
        "family": lambda: (type(Dot), Square.__bases__),
        "name": lambda: Dot.__qualname__,
        "method": lambda: Square().name(),
        "getter": lambda: Circle().label,
    }
    return questions[wanted]() if wanted else [ask() for ask in questions.values()]


def fact(wanted):
    return lambda: facts(slotted, wanted)


def really_slotted(cls):
    from dataclasses import dataclass

    return dataclass(cls, init=False, slots=True)


check("a field is a member", fact("field"), "member_descriptor")
check("no trace of a __dict__", fact("dict"), (0, False))
check("nor of a __weakref__", fact("weak"), (0, False))
check("the same metaclass and bases", fact("family"), (Kind, (Shape,)))
check("the same qualified name", fact("name"), "made.<locals>.Dot")
check("super() works in a method", fact("method"), "square shape")
check("and in a property", fact("getter"), "round shape")
check("Python agrees", fact(None), facts(really_slotted, None))
