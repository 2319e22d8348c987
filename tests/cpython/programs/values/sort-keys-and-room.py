# When the keys of a sort die, and that the list keeps its array.
import sys


class Key:
    def __init__(self, n):
        self.inverse = 1 / n
        self.n = n

    def __lt__(self, other):
        return self.n < other.n

    def __del__(self):
        print("del", getattr(self, "n", None), end="; ")


for reverse in False, True:
    numbers = [2, 1, 3]
    numbers.sort(key=Key, reverse=reverse)
    print(numbers)

try:
    [2, 1, 3, 0].sort(key=lambda n: Key(n) if n else 1 / n)
except ZeroDivisionError:
    print("no key")

grown = []
for n in 3, 1, 2, 5, 4:
    grown.append(n)
grown.sort()
print(grown, sys.getsizeof(grown))
