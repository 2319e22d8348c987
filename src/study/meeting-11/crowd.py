from mmap import PAGESIZE


def pages(objects):
    return len({id(obj) // PAGESIZE for obj in objects})


lazy = (n + 0.5 for n in range(200_000))
first = [x for x in lazy if x % 1000 < 1]
eager = [n + 0.5 for n in range(200_000)]
second = [x for x in eager if x % 1000 < 1]
del lazy, eager
print(first == second, len(first))
print(pages(first) > 100, pages(second) > 100)
