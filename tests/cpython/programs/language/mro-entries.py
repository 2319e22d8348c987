# A base that is not a class can stand for some that are.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class Base:
    pass


class Alias:
    def __mro_entries__(self, bases):
        print(len(bases))
        return (Base,)


class A(Alias()):
    pass


print(A.__bases__, type(A.__orig_bases__[0]), list(vars(A)))


class Bad:
    def __mro_entries__(self, bases):
        return [Base]


try:

    class B(Bad()):
        pass
except TypeError as e:
    print(e)
t(lambda: type("X", (Alias(),), {}))
