# Some built-ins pass on an AttributeError from binding a dunder. Others take it for absence.
import sys


def unbindable(self):
    raise AttributeError("from the property")


def enter(manager):
    with manager:
        pass


for name, base, use in [
    ("__round__", object, round),
    ("__round__", object, lambda x: round(x, 1)),
    ("__dir__", object, dir),
    ("__missing__", dict, lambda x: x[0]),
    ("__sizeof__", object, sys.getsizeof),
    ("__format__", object, format),
    ("__reversed__", list, reversed),
    ("__instancecheck__", object, lambda x: isinstance(1, x)),
    ("__subclasscheck__", object, lambda x: issubclass(int, x)),
    ("__exit__", object, enter),
    ("__str__", object, str),
]:
    try:
        print(name, use(type("Odd", (base,), {name: property(unbindable)})()))
    except Exception as error:
        print(name, repr(error))
