# Names are mangled wherever they are names.
_A__g = "global"


class A:
    __x = 1

    def __m(self):
        return __g

    class __In:
        __y = 2

    def kw(self):
        return dict(__k=1)

    def q(self):
        global __z
        __z = 1

        def __f():
            pass

        return __f.__name__, __f.__qualname__

    __slots__ = ("__s",)


class _:
    __a = 1


print(
    [k for k in vars(A) if "A" in k],
    A()._A__m(),
    A._A__In,
    list(vars(A._A__In))[2],
    A().kw(),
    A().q(),
    _A__z,
    _.__a,
)
