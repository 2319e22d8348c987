import ctypes
import sys

count = sys.getrefcount(None)
print(count, "fits a C int:", count < 2**31)
print("first four bytes:", ctypes.c_uint32.from_address(id(None)).value == count)
print("first eight bytes:", ctypes.c_uint64.from_address(id(None)).value == count)
