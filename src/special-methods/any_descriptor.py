class Odd:
    __len__ = staticmethod(lambda: 3)
    __call__ = classmethod(lambda cls: cls.__name__)
    __getitem__ = [10, 20, 30].__getitem__


odd = Odd()
print(len(odd), odd(), odd[1])
