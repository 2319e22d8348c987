# Calls and displays on both sides of eight values, where a row moves to the heap.


class Loud:
    def __init__(self, n):
        self.n = n

    def __del__(self):
        print(self.n, end=" ")

    def gather(self, a, b, *rest):
        return a, b, rest

    def wide(self, a):
        b = c = d = e = f = g = h = i = a + 1
        return [a, b, c, d, e, f, g, h, i]


def nine(a, b, c, d, e, f, g, h, i=0):
    return (a, b, c, d, e, f, g, h, i)


def ignore(*args):
    pass


loud = Loud("last")
bound = loud.gather
for size in range(6, 11):
    print(bound(*range(size)), loud.gather(*range(size)))
    ignore(*[Loud(n) for n in range(size)])
    print()
print(nine(*range(8)), nine(*range(9)), loud.wide(1))
try:
    nine(*[Loud(n) for n in range(9)], 1 / 0)
except ZeroDivisionError:
    print("gave up")
del loud, bound
print()
