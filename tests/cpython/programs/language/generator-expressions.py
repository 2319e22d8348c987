# A generator expression runs late, except for its first iterable.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


t(lambda: (x for x in 1) and "made")


class I:
    def __iter__(s):
        print("iter")
        return s

    def __next__(s):
        raise StopIteration


g = (x for x in I())
print("made")
list(g)
[x for x in I()]
l = [1, 2]
g = (x * k for x in l)
l = [3]
k = 2
print(list(g), list(g), next(g, 0))
g = (next(g) for _ in "a")
t(next, g)
g = (1 for x in [D(1), D(2)])
next(g)
del g
print("gone")
g = (x for x in "abc")
print(g.__name__, g.__qualname__, g.send(None))
t(g.send, 1)
g.close()
t(next, g)
