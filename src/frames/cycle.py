import gc


class Data:
    def __del__(self):
        print("the data is freed")


def attempt(keep):
    data = Data()
    try:
        raise ValueError("bad header")
    except ValueError as e:
        if keep:
            problem = e


attempt(keep=False)
print("returned")
attempt(keep=True)
print("returned")
gc.collect()
