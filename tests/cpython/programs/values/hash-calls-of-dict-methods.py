# Each dictionary method hashes a key as often as CPython does.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class K:
    def __hash__(self):
        print("hash")
        return 1

    def __repr__(self):
        return "K"


k = K()
d = {k: 1}
show(lambda: d.copy())
show(lambda: dict(d))
show(lambda: d | d)
show(lambda: {}.setdefault(k, 1))
show(lambda: d.update(d))
show(lambda: d == dict(d))
show(lambda: list(d.items()))
show(lambda: d.popitem())
