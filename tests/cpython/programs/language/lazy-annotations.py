# Annotations are worked out when they are asked for, and only those that were reached.
def note(value):
    print("evaluating", value)
    return value


def f(a: note(1), /, b: note(2), *c: note(3), d: note(4), **e: note(5)) -> later:
    local: note("never") = 1


later = "bound afterwards"
print(f.__annotations__, f.__annotations__ is f.__annotations__)
try:
    f.__annotate__(3)
except NotImplementedError as error:
    print(repr(error))


def make(flag):
    outer = "from the function"

    class A:
        own = "from the class"
        a: own
        __b: outer
        if flag:
            c: 1
        else:
            d: 2
        (e): note("not simple") = 3

        def method(self, __x: own) -> [own for _ in "a"]:
            pass

    return A


own = "from the module"
for flag in True, False:
    print(make(flag).__annotations__)
A = make(True)
A.own = "changed"
print(A.method.__annotations__, A.method.__annotate__.__qualname__)

x: note("x") = 1
for _ in ():
    y: note("y")
note([0])[note(0)]: note("no")
print(__annotate__(1))

namespace = {}
exec(
    """from __future__ import annotations
a: list[int | None, 'b'] = 1
def f(x: (p, -q ** 2), *y: *T) -> lambda a, *, b=1.0: f"{a!r:>{b}}": pass
class C:
    z: {k: v for k in (a or b) if not k} if 1 < 2 else x[1:2, ...]
""",
    namespace,
)
print(namespace["__annotations__"])
print(namespace["f"].__annotations__)
print(namespace["C"].__annotations__)
