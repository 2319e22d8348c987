import ctypes

for n in (1000, -1000, 7 * 2**30 + 5, 2**70):
    tag = ctypes.c_size_t.from_address(id(n) + 16).value
    digits = (ctypes.c_uint32 * (tag >> 3)).from_address(id(n) + 24)
    print(n, tag, list(digits))
