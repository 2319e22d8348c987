# A module is a dictionary that is reached with the dot.
def show(action):
    try:
        print(repr(action()))
    except BaseException as error:
        print(type(error).__name__, error)


import sys

Module = type(sys)
m = Module("m", "Its text.")
print(m, vars(m), sys, sys.exit, sys.exit.__self__, sys.exit.__module__)
m.x = 1
print(m.__dict__["x"], dir(m))
del m.x
show(lambda: m.x)
show(lambda: setattr(m, "__dict__", {}))
show(lambda: Module(1))
show(lambda: Module.__new__(Module))
show(lambda: Module.__new__(Module).x)
m.__file__ = "m.py"
print(m)

m.__getattr__ = lambda name: name.upper()
m.__dir__ = lambda: ["b", "a"]
print(m.missing, dir(m))
del m.__getattr__

m.__annotate__ = lambda format: print("worked out") or {"a": format}
print(m.__annotations__, m.__annotations__)
m.__annotations__ = {}
print(m.__annotate__)
del m.__annotations__
show(lambda: delattr(m, "__annotations__"))
show(lambda: setattr(m, "__annotate__", 1))


class Lively(Module):
    @property
    def answer(self):
        return 42


m.__class__ = Lively
print(m.answer, type(m), Lively("other").answer)
m.__class__ = Module
show(lambda: m.answer)
show(lambda: setattr(m, "__class__", type("Plain", (), {})))
try:
    from sys import nothing
except ImportError as error:
    print(error, error.name, error.path, error.name_from)
print(sys.float_info, sys.float_info[0], isinstance(sys.hash_info, tuple), sys.hash_info.modulus)
