# Unpacking asks for no more than it needs.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


def u(v):
    a, b = v
    return a, b


def s(v):
    a, *b, c = v
    return a, b, c


for v in 1, "a", "abc", [1, 2, 3], {1: 2, 3: 4, 5: 6}, range(3), None, (1, 2):
    t(u, v)
    t(s, v)


class N:
    __iter__ = None


class G:
    def __getitem__(s, i):
        print("get", i)
        return [1, 2][i]


class L:
    def __iter__(s):
        print("iter")
        return iter([1, 2])

    def __len__(s):
        print("len")
        return 2


t(u, N())
t(u, G())
t(s, L())
t(lambda: [*N()])
t(lambda: print(*L()))
t(lambda: {**1})
x = [0, 1]
i = 0
i, x[i] = 1, 5
print(x)
() = []
[*a] = "ab"
print(a)
a = a[0] = [1]
print(a)
