import gc


class Base:
    __slots__ = ("a",)


class Derived(Base):
    __slots__ = ("b",)


# The collector meets a class's own fields before those of its base.
both = Derived()
both.a, both.b = "a", "b"
print(gc.get_referents(both)[:2])

# The error for a store with nowhere to go remembers the object and the name.
try:
    both.c = 1
except AttributeError as error:
    print(error.name, error.obj is both)
try:
    setattr(both, "d", 1)
except AttributeError as error:
    print(error.name, error.obj is both)
