class Data(str):
    def __del__(self):
        print("freed", self)


def load(size):
    data = Data(size)
    print("loaded", size)
    if size == "large":
        raise MemoryError


try:
    load("large")
except MemoryError:
    load("small")
print("done")
