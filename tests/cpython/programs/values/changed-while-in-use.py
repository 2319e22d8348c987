# Containers that change while they are being used.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


def grow():
    d = {1: 1}
    for k, v in d.items():
        d[2] = 2


def swap():
    d = {1: 1, 2: 2}
    for k in d:
        print(k)
        del d[k]
        d[k + 2] = 0


def swap5():
    d = dict.fromkeys(range(5))
    for k in d:
        print(k)
        del d[k]
        d[k + 10] = 0


def one():
    d = {0: 0}
    for k in d:
        print(k)
        d.pop(k)
        d[k + 1] = 0


def shrink():
    x = [1, 2, 3, 4]
    for i in x:
        x.remove(i)
    return x


def back():
    x = [1, 2, 3, 4]
    return [(i, x.clear()) for i in reversed(x)]


def popped():
    d = {1: 1, 2: 2}
    it = iter(d)
    (next(it), next(it))
    d.popitem()
    d[5] = 5
    return list(it)


x = [3, 1, 2]
show(lambda: grow())
show(lambda: swap())
show(lambda: swap5())
show(lambda: one())
show(lambda: shrink())
show(lambda: back())
show(lambda: x.sort(key=lambda v: x.append(1) or v))
show(lambda: x)
show(lambda: x.sort(key=lambda v: len(x)))
show(lambda: x.extend((v for v in x if len(x) < 6)))
show(lambda: x)
