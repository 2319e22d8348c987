# Who is asked first, and what is said when nobody answers.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class A:
    def __add__(s, o):
        print("A.add")
        return NotImplemented

    def __radd__(s, o):
        print("A.radd")
        return NotImplemented

    def __iadd__(s, o):
        print("A.iadd")
        return NotImplemented

    def __rpow__(s, o, m=None):
        return "rpow", m

    def __eq__(s, o):
        print("eq", type(s).__name__)
        return NotImplemented


class B(A):
    def __radd__(s, o):
        print("B.radd")
        return NotImplemented


class C(A):
    pass


def iadd(a, b):
    a += b
    return a


def ipow(a, b):
    a **= b
    return a


for x, y in (A(), A()), (A(), B()), (A(), C()), (1, A()), ([], A()), ("", A()):
    t(lambda: x + y)
    t(iadd, x, y)
    t(lambda: x != y)
t(pow, 2, A(), 5)
t(ipow, A(), 1)
t(lambda: A() @ 1)
t(lambda: -A())
t(lambda: A() < 1)
t(divmod, A(), 1)
t(abs, A())
t(lambda: print >> 1)
t(lambda: [1] * A())
t(bool, NotImplemented)
