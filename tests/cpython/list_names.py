"""Prints the names that CPython's built-in types and modules have.

A line starts with a type's name, base, basic size, item size and flags, or with a
module's name. Then come its names, each with the name of its value's type.
`cargo xtask cpython --record` runs this with `-I`, and writes cpython_names.txt.
"""

import builtins
import sys

# These come and go with the way that Python was built or started.
INCIDENTAL = {"copyright", "credits", "license", "exit", "quit", "help"}

# The modules that the interpreter has in Rust.
MODULES = [
    "gc",
    "sys",
]


def entries(namespace):
    return " ".join(f"{name}:{type(value).__name__}" for name, value in namespace.items())


types = {}
waiting = [object]
while waiting:
    cls = waiting.pop(0)
    if cls.__module__ == "builtins" and cls.__name__ not in types:
        types[cls.__name__] = cls
        waiting.extend(type.__subclasses__(cls))

for name, cls in sorted(types.items()):
    if cls.__flags__ & (1 << 9) == 0 and " " not in name:
        base = getattr(cls.__base__, "__name__", "-")
        sizes = cls.__basicsize__, cls.__itemsize__
        print(name, base, *sizes, cls.__flags__, entries(vars(cls)))

print("library:", *sorted(sys.stdlib_module_names))
print("import:builtins", *sorted(set(vars(builtins)) | INCIDENTAL))
for name in MODULES:
    print(f"import:{name}", *sorted(vars(__import__(name))))
