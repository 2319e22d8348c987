# Which list operations ignore a subclass's overrides.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class L(list):
    def __iter__(self):
        print("iter")
        return iter([9])

    def __getitem__(self, i):
        print("getitem")
        return 7

    def __len__(self):
        print("len")
        return 1


x = L([1, 2])
show(lambda: list(x))
show(lambda: tuple(x))
show(lambda: x + x)
show(lambda: sorted(x))
show(lambda: x.copy())
show(lambda: list(reversed(x)))
show(lambda: 1 in x)
show(lambda: sum(x))
show(lambda: x.index(2))
show(lambda: x * 2)
show(lambda: bool(x))
show(lambda: x.extend(x))
show(lambda: x)
show(lambda: ",".join(L("a")))
show(lambda: dict([x]))
show(lambda: max(x))
show(lambda: (lambda *a: a)(*x))
try:
    y = [0]
    y[:] = x
    print(y)
except Exception as error:
    print(type(error).__name__, error)


try:
    y = [0]
    y += x
    print(y)
except Exception as error:
    print(type(error).__name__, error)


try:
    x[:] = x
    print(x)
except Exception as error:
    print(type(error).__name__, error)
