# An error in __set_name__ comes out as it is, with a note.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class S:
    def __set_name__(s, o, n):
        raise ValueError(n)


try:

    class A:
        x = S()
except ValueError as e:
    print(repr(e), e.__notes__, e.__cause__)


class P:
    def __init_subclass__(c, k, **kw):
        super().__init_subclass__(**kw)
        print(c, k)


t(lambda: type("Q", (P,), {}))
t(lambda: type("Q", (P,), {}, k=1, j=2))
t(lambda: type("Q", (P,), {}, k=1))
