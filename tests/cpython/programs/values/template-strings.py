# A t-string keeps its pieces apart.
from string.templatelib import Interpolation, Template


def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


name, width = "Rex", 8
greeting = t"Hello {name!r:>{width}}{width + 1} {name = }"
print(greeting, list(greeting), greeting.values, type(iter(greeting)), sep="\n")
print(t"a{1}b" + t"c{2}", t"", list(t""), t"a" == t"a", Template[int])
print(Template("a", "b", Interpolation(1), Interpolation(2, "x", "s", ".2f")))
match greeting.interpolations[0]:
    case Interpolation(value, expression, conversion, spec):
        print(value, expression, conversion, spec)
rebuild, arguments = greeting.__reduce__()
print(rebuild(*arguments).strings, Interpolation(1).__reduce__())
t(lambda: greeting + "a")
t(setattr, greeting, "strings", ())
t(lambda: Template(1))
t(Template, a=1)
t(Interpolation, 1, 2)
t(Interpolation, 1, "", "x")
t(type, "Sub", (Template,), {})
