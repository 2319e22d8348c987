# A comprehension's variable dies when the comprehension ends.
class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


print([1 for x in [D(1), D(2)]])
print({1: D(i) for i in (3, 4)} and 0)


def f():
    r = [0 for a in [D(5)]]
    print("end")


f()
print([0 for a, b in [(D(7), D(8))]])


def r(n):
    return [r(n + 1) for _ in "a"] if n < 900 else 0


print(len(r(0)))
