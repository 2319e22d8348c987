# A metaclass can put a class that is no base in the MRO.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class M(type):
    def mro(c):
        return super().mro()[:1] + [X] + super().mro()[1:]


class X:
    a = 1


class C(metaclass=M):
    pass


print(C.a)
X.a = 2
print(C.a, C().a, issubclass(C, X))


class E(C):
    pass


print(E.__mro__)


class M2(type):
    def mro(c):
        return [c, int, object]


t(M2, "Q", (), {})
