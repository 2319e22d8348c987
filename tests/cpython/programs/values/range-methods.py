# Ranges as sequences.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: range(5).index(3))
show(lambda: range(5).count(3))
show(lambda: range(5).index(9))
show(lambda: range(2**40)[5])
show(lambda: range(9)[::-2])
show(lambda: 2.0 in range(3))
show(lambda: range(0) == range(4, 2))
show(lambda: range(1.5))
show(lambda: range(3)[9])
show(lambda: list(reversed(range(1, 9, 3))))
show(lambda: range(5).index("a"))
show(lambda: iter(range(3)).__length_hint__())
show(lambda: range(3)[2**70])
show(lambda: range(3) < range(4))
show(lambda: range(3) + range(3))
try:
    range(3).start = 1
except Exception as error:
    print(type(error).__name__, error)


try:
    slice(3).start = 1
except Exception as error:
    print(type(error).__name__, error)
