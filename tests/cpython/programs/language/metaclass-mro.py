# A metaclass can choose the order in which bases are searched.
class M(type):
    def mro(cls):
        print("mro", cls.__name__, cls.__mro__)
        return [cls, B, A, object]


class A:
    x = "A"


class B:
    x = "B"

    def __len__(self):
        return 3


class C(A, metaclass=M):
    pass


print(C.__mro__, C.x, len(C()), isinstance(C(), B), C.__bases__)
