# An instance's dictionary is counted once something has made CPython create it.
import gc


class A:
    pass


def garbage(touch):
    a = A()
    a.x = a
    touch(a)
    del a
    print(gc.collect())


gc.collect()
garbage(id)
garbage(vars)
garbage(dir)
garbage(lambda a: setattr(a, "__class__", A))
garbage(lambda a: setattr(a, "__dict__", {"x": a}))
garbage(lambda a: [setattr(a, f"n{i}", i) for i in range(40)])
