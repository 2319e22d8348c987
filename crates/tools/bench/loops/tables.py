"""Comprehensions."""


def product(a, b):
    columns = list(zip(*b))
    return [[sum([x * y for x, y in zip(r, c)]) % 1000 for c in columns] for r in a]


def main():
    table = [[(i + j) % 10 for j in range(60)] for i in range(60)]
    for _ in range(10):
        table = product(table, table)
        index = {
            value: (i, j) for i, r in enumerate(table) for j, value in enumerate(r)
        }
    print(len(index), table[3][4])


main()
