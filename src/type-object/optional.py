import sys


class Bare:
    pass


class Busy:
    __call__ = __iter__ = __repr__ = __add__ = lambda *args: None


print(callable(Bare()), callable(Busy()))
print(sys.getsizeof(Bare()), sys.getsizeof(Busy()))
