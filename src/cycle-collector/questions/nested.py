import gc


class Tidy:
    __slots__ = ("me",)

    def __del__(self):
        print("inner", gc.collect())


gc.collect()
tidy = Tidy()
tidy.me = tidy
del tidy
print("outer", gc.collect())
