import sys

for n in (1, 2**30 - 1, 2**30, -(2**30), 2**60):
    print(sys.getsizeof(n) - sys.getsizeof(1))
print(sys.getsizeof((2**60, 2**60)) - sys.getsizeof((1,)))
