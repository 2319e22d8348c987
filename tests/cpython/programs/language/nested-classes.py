# Qualified names and __class__ in nested classes.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


def f():
    global G

    class G:
        class I:
            def m(s):
                return __class__

        def n(s):
            class J:
                k = __class__

                def o(s):
                    return __class__

            return J.k, J().o()

    return G.I().m(), G().n()


t(f)


class A:
    def m(s):
        nonlocal __class__
        __class__ = int
        return super()

    def early():
        return __class__

    t(early)


t(A().m)


def g():
    v = 1

    class B:
        nonlocal v
        v = 2
        w = [v for _ in "a"]
        z = [lambda: v for _ in "a"]
        u = [lambda: i for i in "ab"]

    return v, B.w, B.z[0](), B.u[0](), hasattr(B, "v")


t(g)


def h():
    fs = []
    for n in 1, 2:
        fs += [lambda: i for i in range(n)]
    return (
        [f() for f in fs],
        [[j for j in range(i)] for i in range(3)],
        [i for i in [i for i in "ab"]],
        [list(i + j for j in "x") for i in "ab"],
    )


t(h)


class C:
    a = 1
    t(lambda: a)
    try:
        b = [a for _ in "a"]
    except NameError as e:
        print(e)


print([k for k in vars(C) if k[0] != "_"])
