import ctypes


class Circle:
    __slots__ = ()

    def grow(self): ...

    @property
    def area(self): ...


for cls in (type, Circle):
    tp_methods = ctypes.c_size_t.from_address(id(cls) + 232).value
    tp_getset = ctypes.c_size_t.from_address(id(cls) + 248).value
    print(cls.__name__, tp_methods != 0, tp_getset != 0)

for cls, name in [(list, "append"), (complex, "real"), (type, "__name__")]:
    print(name, type(vars(cls)[name]).__name__)
for name in ("grow", "area"):
    print(name, type(vars(Circle)[name]).__name__)
