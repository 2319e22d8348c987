# What was half built dies, last first, when an exception passes.
class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


def bad():
    raise ValueError


def f(*a, **k):
    pass


for case in (
    lambda: [D(1), D(2), bad()],
    lambda: f(D(3), D(4), k=D(5), j=bad()),
    lambda: D(8) + D(9),
    lambda: (D(10), D(11), bad()),
    lambda: D(12).nope,
    lambda: len(D(13), D(14)),
    lambda: (lambda: 0)(D(15), D(16)),
    lambda: (lambda a, b, c: 0)(D(17), D(18)),
    lambda: (lambda a: 0)(D(19), z=D(20)),
):
    try:
        case()
    except Exception:
        print("handler")
    print("after")
try:
    a, b = D(21), D(22), D(23)
except ValueError:
    print("handler")
try:
    a, b, c = iter([D(24), D(25)])
except ValueError:
    print("handler")
