# What type parameters can see, who can see them, and when their bounds are worked out.
def note(value):
    print("evaluating", value)
    return value


def f[T: note(int), U: (str, later) = note(str), *V = *[note(1)]](a=note(2), *, b=note(3)):
    return T, a, b


later = bytes
T, U, V = f.__type_params__
print(f(), T.__bound__, T.__bound__, U.__constraints__, U.__default__, V.__default__)


def only_keywords[T](*, a=1):
    return a


class Outer:
    base = dict

    class Inner[__T, **P](base):
        def method[S](self, a: __T) -> S:
            return __T, __class__.__qualname__

    type Alias[K] = (base, K, [base for _ in "a"])


base = "global"
print(only_keywords(), Outer.Inner.__orig_bases__, Outer.Inner().method(1))
print(Outer.Inner.method.__annotations__, Outer.Alias.__value__, hasattr(Outer, "K"))
