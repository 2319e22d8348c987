# What a function knows about itself.
def f(a, b=1, *c, d=2, **e):
    """Doc.
    more
    """
    x = 1
    return lambda: (a, x)


print(
    repr(f.__doc__),
    f.__module__,
    f.__defaults__,
    f.__dict__,
    f(1).__qualname__,
    [c.cell_contents for c in f(1).__closure__],
)
c = f.__code__
print(
    c.co_varnames,
    c.co_cellvars,
    c.co_argcount,
    c.co_kwonlyargcount,
    c.co_posonlyargcount,
    c.co_name,
    c.co_qualname,
    c.co_firstlineno,
    c.co_nlocals,
)
print(f.__name__ is f.__name__)
