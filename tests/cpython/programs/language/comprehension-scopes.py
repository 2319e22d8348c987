# A comprehension runs in the frame round it, and yet keeps its variables to itself.
import sys

x = "global"
print([x for x in "ab"], x, [sys._getframe().f_code.co_name for _ in "a"])
print([last := x for x in "ab"], last, "_" in globals())


def shadows():
    x = "local"
    try:
        [1 / x for x in (1, 0)]
    except ZeroDivisionError:
        print(x)
    print([sorted(locals()) for y in "a"], sorted(locals()))
    late = [lambda: x for x in "ab"]
    print([f() for f in late], (lambda: x)())
    print([[x for x in x] + [x] for x in ("ab", "c")])
    print([(y, z) for y in (1, 2) for z in [y * 2] if (total := y + z) > 3], total)
    try:
        [y for _ in "a" for y in y]
    except UnboundLocalError as error:
        print(error)


shadows()
print(shadows.__code__.co_varnames, shadows.__code__.co_cellvars)


def enclosing():
    y = "function"

    class A:
        x = y = "class"
        first = [c for c in x[:2]]
        inner = [(x, y) for _ in "a"]
        closures = [lambda: (i, __class__.__name__) for i in range(2)]

        def method(self):
            return [super().__repr__()[:1] for _ in "a"]

    print(A.first, A.inner, A.closures[0](), A().method(), hasattr(A, "i"))


enclosing()
print(eval("[a + b for a in 'xy']", {}, {"b": "!"}))
