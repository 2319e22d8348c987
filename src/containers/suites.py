from ctypes import c_void_p

offsets = {"number": 96, "sequence": 104, "mapping": 112}
for cls in [int, list, str, dict, set, object]:
    has = [s for s, at in offsets.items() if c_void_p.from_address(id(cls) + at)]
    print(cls.__name__, has)
