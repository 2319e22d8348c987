import sys


class Point:
    def __init__(self, x, y):
        self.x, self.y = x, y

    def __hash__(self):
        return hash((self.x, self.y))

    def __eq__(self, other):
        return (self.x, self.y) == (other.x, other.y)

    def __lt__(self, other):
        return (self.x, self.y) < (other.x, other.y)


class Loud:
    def __hash__(self):
        print("hashed")
        return 1

    def __del__(self):
        print("freed")


def first(row):
    return row[0]


def same(row):
    return row


def deep(n, row):
    return row[0] if n == 0 else deep(n - 1, (row[0] + 1000, row[1])) + row[1]


def main():
    grid, kept = {(x, y): x * y for x in range(4) for y in range(4)}, []
    for turn in range(30):
        x, y = turn % 5, turn * 1000.5
        kept.append(grid[x, 2] if (x, 2) in grid else grid.get((x, 2), (x, y)))
        kept.append([first((y + 1, x)), same((y + 2, x)), (y + 3, x)[0], deep(2, (x, y))])
        kept.append(isinstance(y, (int, str)) or x in (turn, turn - 5))
    print(kept[-6:], sys.getrefcount(y))
    points = [Point(n * 7 % 5, n % 3 * 10**20) for n in range(30)]
    print(len(set(points)), [(p.x, p.y) for p in sorted(points)[:7:2]])
    for value in [1] * 10 + [2.5, "a", None, (1, 2), [], float("nan")]:
        try:
            answer = (value, 1) in grid, (value, 1) == (value, 1), (value, 1) < (2, 1)
        except TypeError as error:
            answer = error
        if value != 1:
            print(answer)
    for make in [int] * 10 + [Loud]:
        found = (make(), 1) in grid
    print(found)


main()
