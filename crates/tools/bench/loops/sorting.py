"""Sorting, with keys and without."""


def main():
    rows = [(i * 7919 % 10007, str(i % 977), i) for i in range(50_000)]
    for turn in range(3):
        by_name = sorted(rows, key=lambda row: row[1])
        plain = sorted(row[0] for row in by_name)
        rows.sort(reverse=turn == 1)
    print(by_name[100], plain[100], rows[100])


main()
