# __new__ decides whether __init__ runs, and object's own are fussy about arguments.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class A:
    def __new__(c, x):
        return x

    def __init__(s, x):
        print("init")


class N:
    def __new__(c, *a):
        return super().__new__(c, *a)


class I:
    def __init__(s, *a):
        super().__init__(*a)


class B(A):
    pass


b = object.__new__(B)
t(A, 1)
A(b)
t(N, 1)
t(I, 1)
t(object, 1)
t(object.__new__, int)
t(object.__new__)
t(int.__new__, str)
t(object().__init__, 1)
print(type(vars(A)["__new__"]))


class T(tuple):
    def __new__(c, a, b):
        return super().__new__(c, (a, b))


class S(str):
    def __init__(s, v, w):
        pass


t(T, 1, 2)
t(T, 1)
t(lambda: A.__new__(A, 3))
