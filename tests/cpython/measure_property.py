"""Finds the fields of a property by searching live ones, and prints them as JSON."""

import ctypes
import json

WORD = ctypes.sizeof(ctypes.c_void_p)
HEADER = object.__basicsize__
OFFSETS = range(HEADER, property.__basicsize__, WORD)


def documented():
    """A getter with a docstring to lend."""


parts = [
    ("prop_get", lambda: 1),
    ("prop_set", lambda: 2),
    ("prop_del", lambda: 3),
    ("prop_doc", "the docstring"),
]
full = property(*[part for _, part in parts])
if hasattr(full, "__set_name__"):
    parts.append(("prop_name", "the name"))
    full.__set_name__(object, parts[-1][1])

fields = [["ob_base", 0, HEADER]]
for name, part in parts:
    for offset in OFFSETS:
        if ctypes.c_void_p.from_address(id(full) + offset).value == id(part):
            fields.append([name, offset, WORD])

# The flag is the one C int that turns from 0 to 1 when the docstring is borrowed.
borrowing = property(documented)
for offset in OFFSETS:
    flags = [ctypes.c_int.from_address(id(p) + offset).value for p in (full, borrowing)]
    if flags == [0, 1]:
        fields.append(["getter_doc", offset, ctypes.sizeof(ctypes.c_int)])

print(json.dumps({"size": property.__basicsize__, "fields": fields}))
