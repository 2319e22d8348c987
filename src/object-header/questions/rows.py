import sys

row = []
before = sys.getrefcount(row)
grid = [row, row, row]
other = grid
print(sys.getrefcount(row) - before)
