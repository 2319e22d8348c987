import ctypes

price = float("2.5")
address = id(price)

print(ctypes.c_uint32.from_address(address).value)
print(ctypes.c_void_p.from_address(address + 8).value == id(float))
print(ctypes.c_double.from_address(address + 16).value)
print(object.__basicsize__, float.__basicsize__)
