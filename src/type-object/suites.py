import ctypes

OFFSETS = {"number": 96, "sequence": 104, "mapping": 112}


def word(kind, offset):
    return ctypes.c_void_p.from_address(id(kind) + offset).value


for kind in object, float, list, str:
    found = [name for name, offset in OFFSETS.items() if word(kind, offset)]
    print(f"{kind.__name__:7}", ", ".join(found) or "no suites")
