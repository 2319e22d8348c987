class Store:
    mode = "plain"


class Cached(Store):
    pass


class Locked(Store):
    mode = "locked"


for bases in (Cached, Locked), (Cached, Store), (Store, Locked):
    try:
        print(type("Mine", bases, {}).mode)
    except TypeError:
        print("no such class")
