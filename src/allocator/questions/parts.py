import sys


def with_parts(items):
    return sys.getsizeof(items) + sum(map(sys.getsizeof, items))


same = (float("1.5"),) * 1000
different = tuple(map(float, range(1000)))
print(sys.getsizeof(same) == sys.getsizeof(different))
print(with_parts(same) == with_parts(different))
