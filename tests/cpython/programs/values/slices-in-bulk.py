# Reading, replacing and deleting every small slice.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


def sweep():
    bounds = (None, -9, -2, 1, 9)
    for a in bounds:
        for b in bounds:
            for c in (None, -2, -1, 2):
                x = [0, 1, 2, 3, 4]
                y = x[:]
                del y[a:b:c]
                x[a:b:c] = "héllo"[a:b:c]
                print(x, y, range(5)[a:b:c], slice(a, b, c).indices(5))


show(lambda: sweep())
