"""Some of every kind of syntax, for the fuzzer to spoil. It is never run."""
import a.b.c as d, e
from . import f as g
x: int = 1 + 2 * 3

from __future__ import annotations
def f(a: (lambda x, *y: -x ** z)[b:c], *b: *T) -> {k: f"{v!r:>{w}}" for k in m if k}: pass

def f(a, /, b=1, *c, d=(2, 3), **e):
    "Its docstring."
    global g
    a, b = b, a
    c[a:b] += d.x[1:2, ::e]
    (a, *b), c.d = e = [1, 2, 3], {a: 1, **b}, {1, *c}
    del a, b.c, d[e]
    assert a < b <= c, "%s and %5r" % (a, b)
    return a and b or not c if d is None else g(*a, k=1, **e).m(b, j=2)

def f(a):
    for b in (1, 2):
        try:
            with a as c, b:
                if c: continue
                elif b in {1, 2}: break
                else: return c
        except (A, B) as e:
            raise C from e
        except:
            return 1
        else:
            pass
        finally:
            while a:
                a = yield b
                if a: break
            else:
                return (yield from a)

async def f(a):
    async with a as b:
        async for c in b:
            yield [await d async for d in c if (e := d)]
    try:
        await a
    except* A as e:
        b = (c async for c in e)
    except* B:
        raise

@a.b
@c(1)
class A[T: int, *U = *V, **W = [X]](B, metaclass=M):
    __a: T
    if b:
        c: list[T] = [lambda: (i, __class__) for i in d for j in [i]]
    def f[S](self, a: S = 1, *, b=2) -> T:
        self.__c = super().f(all(x for x in a))
    type Y[Z] = {k: T for k in Z}

def f(a):
    def g():
        nonlocal a
        a += {a: [a for a in a] for b in a}
    match a, g:
        case [1, b, *_, c] | [c, "s", b] if b: pass
        case {"k": A(b, c=None), -1 + 2j: [*d], **e}: return e
        case (a.b | True) as c: pass
        case _: print(f"{a = } {g!s:{a}}" "s", t"{a:>3}{g}", b"b", ...)
