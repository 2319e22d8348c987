class Data:
    def __del__(self):
        print("the data is freed")


def parse():
    data = Data()
    raise ValueError("bad header")


def load():
    try:
        parse()
    except ValueError:
        raise OSError("cannot load") from None


try:
    load()
except OSError as e:
    saved = e.with_traceback(None)

print(repr(saved.__context__))
saved.__context__ = None
print("done")
