# Assigning to __class__ and __bases__.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class A:
    def w(s):
        return "A"


class B:
    def w(s):
        return "B"

    def __len__(s):
        return 1


class C(A):
    pass


class E(C):
    pass


e = E()
C.__bases__ = (B,)
print(e.w(), len(e), E.__mro__, A.__subclasses__(), B.__subclasses__())
for v in (), [A], (E,), (1,), (object,), (int,), (A, A), (object, A), (A, B):
    t(setattr, C, "__bases__", v)
t(setattr, A, "__bases__", (B,))
t(delattr, C, "__bases__")
t(setattr, C, "__mro__", ())
t(setattr, C, "__base__", A)


class M(type):
    pass


class N(type):
    def hi(c):
        return 1


class K(metaclass=M):
    pass


K.__class__ = N
print(K.hi())
t(setattr, A, "__class__", M)


class L(list):
    pass


class L2(list):
    pass


class X(Exception):
    pass


class Y(KeyError):
    pass


t(setattr, L(), "__class__", L2)
t(setattr, L(), "__class__", A)
t(setattr, X(), "__class__", Y)
t(setattr, X(), "__class__", ValueError)
