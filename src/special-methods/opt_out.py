class Letters:
    def __getitem__(self, i):
        return "ab"[i]


class Sealed(Letters):
    __iter__ = None


print(list(Letters()), Sealed()[0])
try:
    list(Sealed())
except TypeError as error:
    print(error)
