"""What `isinstance` has remembered lasts only for as long as it is true."""

from abc import ABC


class Shape(ABC):
    pass


class Blob:
    pass


def ask(obj, kind):
    print([isinstance(obj, kind) for _ in range(3)])


ask(Blob(), Shape)
Shape.register(Blob)
ask(Blob(), Shape)
Shape._abc_registry_clear()
Shape._abc_caches_clear()
ask(Blob(), Shape)

kinds = [type("Kind", (Shape,) if n % 3 else (), {}) for n in range(20)]
for _ in range(3):
    print("".join(str(int(isinstance(kind(), Shape))) for kind in kinds))


class Plain:
    pass


class Pretender(Plain):
    pass


ask(Pretender(), int)
Pretender.__getattribute__ = lambda self, name: int
ask(Pretender(), int)


class Claimant:
    __class__ = int


ask(Claimant(), int)
ask(Claimant(), (str, (float, int | None)))
