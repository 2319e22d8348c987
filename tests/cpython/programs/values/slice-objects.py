# Slices as objects.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: slice(1, 2).indices(5))
show(lambda: slice(None, None, -1).indices(3))
show(lambda: slice(1) == slice(None, 1))
show(lambda: [1, 2][:: 2**70])
show(lambda: [1][2**70])
show(lambda: "abc"[: 2**63 - 1])
show(lambda: [1, 2].index(2, 0, 2**70))
show(lambda: [1].pop(2**70))
show(lambda: type(...)())
show(lambda: type(None)())
show(lambda: type(NotImplemented)())
show(lambda: [1].index(1, None))
try:
    x = [1, 2, 3]
    x[1:2] = 5
except Exception as error:
    print(type(error).__name__, error)


try:
    x = [1, 2, 3]
    x[::2] = 5
except Exception as error:
    print(type(error).__name__, error)


try:
    x = [1, 2, 3]
    x[::0] = 5
except Exception as error:
    print(type(error).__name__, error)


try:
    x = [1, 2, 3]
    x[:] = x
    x[5:1] = [9]
    print(x)
except Exception as error:
    print(type(error).__name__, error)
show(lambda: hash(slice(1, 2)))
