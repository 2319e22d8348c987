import sys

short, long = ["a"], ["a" * 1_000_000]
print(sys.getsizeof(short), sys.getsizeof(long))
print(sys.getsizeof(long) + sum(map(sys.getsizeof, long)))
