# Every way for a call to miss a function's parameters.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


def f(a, b=1, /, c=2, *, d, e=3):
    return a, b, c, d, e


def g(*a, **k):
    return a, k


t(f)
t(f, 1)
t(f, 1, 2, 3, 4)
t(f, 1, 2, 3, 4, d=1)
t(f, a=1, b=2)
t(f, 1, 2, 3, c=1)
t(f, 1, d=1, ee=2)
t(lambda: f(*1))
t(lambda: f(1, *1))
t(lambda: f(**1))
t(lambda: g(**{1: 2}))
t(lambda: g(a=1, **{"a": 2}))
t(lambda: g(*"ab", 1, *[2], x=1, **{"y": 2}))
t(lambda: print(*None))
t(lambda: (lambda: 0)(1))


def p(x):
    print(x)
    return [x]


t(lambda: g(k=p(1), *p(2)))


class It:
    def __iter__(self):
        print("iter")
        return iter([1])


t(lambda: g(*It(), k=p(1)))
t(lambda: g(*1, k=p(1)))
f.__defaults__ = (7, 8, 9, 10)
f.__kwdefaults__ = {"d": 0, "e": 0}
t(f)


class A:
    def m(self, __x=1, *, __y=2):
        return __x, __y


t(lambda: A().m(__x=1))
t(lambda: A().m(_A__y=1))
t(A.m)
t(A, 1)
print(A.m.__kwdefaults__)
