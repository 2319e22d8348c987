"""Loops at the top level, over globals."""

limit = 1_000_000
marks = [True] * limit
found = []
for n in range(2, limit):
    if marks[n]:
        found.append(n)
        for multiple in range(n * n, limit, n):
            marks[multiple] = False
print(len(found), found[-1])
