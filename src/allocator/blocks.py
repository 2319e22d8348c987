import ctypes


def block_size(obj):
    pool = id(obj) // 16384 * 16384
    szidx = ctypes.c_uint.from_address(pool + 36).value
    return (szidx + 1) * 16


print(block_size(object()), block_size(1.5))
print([block_size((None,) * n) for n in range(1, 8)])
