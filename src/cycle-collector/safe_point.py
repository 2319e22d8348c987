import gc

lists = []


class Spy:
    def __del__(self):
        print("collected after", len(lists), "new lists")


gc.collect()
spy = Spy()
spy.me = spy
del spy
lists.extend(map(list, [""] * 100_000))
