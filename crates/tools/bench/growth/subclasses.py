N = 3_000


class Base:
    pass


kinds = [type("Kind", (Base,), {}) for _ in range(N)]
Base.__len__ = lambda self: 0
print(len(Base.__subclasses__()))
