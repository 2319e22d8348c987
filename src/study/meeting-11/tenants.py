import sys
from mmap import PAGESIZE


def pages(objects):
    return {id(obj) // PAGESIZE for obj in objects}


def moves_in(make, step):
    floats = [n + 0.5 for n in range(200_000)]
    before = pages(floats)
    floats = floats[::step]
    newcomers = [make() for _ in range(500_000)]
    return len(before & pages(newcomers)) > len(before) / 2


assert [sys.getsizeof(cls()) for cls in (float, complex, object)] == [24, 32, 16]
print(moves_in(complex, step=100))
print(moves_in(object, step=100))
print(moves_in(object, step=10_000))
