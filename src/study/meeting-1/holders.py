import sys


def counts():
    print([sys.getrefcount(row[i]) - 1 for i in (0, 1, 2)])


row = [object(), object(), object()]
counts()
for item in row:
    pass
counts()
front = row[:1]
counts()
row[1] = row[0]
counts()
