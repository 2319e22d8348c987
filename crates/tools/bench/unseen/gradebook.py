"""Summarise a table of marks with list, set and dictionary comprehensions."""

ROUNDS = 1100


def term(salt):
    marks = [[(s * 17 + c * c + salt) % 101 for c in range(24)] for s in range(150)]
    columns = [list(column) for column in zip(*marks)]
    means = {c: sum(column) // len(column) for c, column in enumerate(columns)}
    above = [[c for c, m in enumerate(row) if m > means[c]] for row in marks]
    bands = {(m // 10, m % 2) for row in marks for m in row if m >= 40}
    passed = [row for row in marks if all(m > 2 for m in row)]
    return sum(len(row) for row in above) + len(bands) + len(passed)


def main():
    print(sum(term(salt) for salt in range(ROUNDS)))


main()
