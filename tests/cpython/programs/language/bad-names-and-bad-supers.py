class A:
    pass


def g():
    pass


attempts = [
    lambda: setattr(A, "__name__", 1),
    lambda: setattr(A, "__name__", "a\0"),
    lambda: delattr(A, "__doc__"),
    lambda: setattr(A, "__base__", object),
    lambda: setattr(g, "__name__", 1),
    lambda: delattr(g, "__qualname__"),
    lambda: super(1, 1),
    lambda: super(1),
    lambda: super(A, A(), 1),
    lambda: super(A, A(), x=1),
    lambda: super(A, 1),
    lambda: super(A, int),
    lambda: int(x=1),
    lambda: int("1", x=1),
    lambda: int("1", 2, base=2),
    lambda: int(base=2, x=1),
    lambda: int(a=1, b=2, c=3),
]
for attempt in attempts:
    try:
        attempt()
    except (AttributeError, TypeError, ValueError) as error:
        print(type(error).__name__, error)
