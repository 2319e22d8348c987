import sys


class Bare:
    pass


class Rich:
    __add__ = __len__ = __call__ = __iter__ = print


print("a static type:", type.__sizeof__(float))
print("a heap type:", type.__basicsize__)
print("instances:", sys.getsizeof(Bare()), sys.getsizeof(Rich()))
