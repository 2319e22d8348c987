# Endless recursion by any route is a RecursionError.
def deep(f):
    try:
        f()
    except RecursionError as e:
        print(str(e)[:32])


class A:
    def __getattr__(s, n):
        return s.x

    def __repr__(s):
        return repr(s)

    def __eq__(s, o):
        return s == o

    def __add__(s, o):
        return s + o

    def __call__(s):
        return s()

    def __setattr__(s, n, v):
        s.x = v

    def __len__(s):
        return len(s)

    def __iter__(s):
        return iter(s)

    def __hash__(s):
        return hash(s)

    p = property(lambda s: s.p)


class I:
    def __init__(s):
        I()


a = A()
for f in (
    lambda: a.x,
    lambda: repr(a),
    lambda: a == 1,
    lambda: a + 1,
    a,
    lambda: setattr(a, "x", 1),
    lambda: bool(a),
    lambda: list(a),
    lambda: hash(a),
    lambda: a.p,
    I,
):
    deep(f)
n = 0


def r():
    global n
    n += 1
    r()


deep(r)
print(n)
