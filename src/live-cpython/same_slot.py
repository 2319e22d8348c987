import ctypes


def tp_repr(cls):
    return ctypes.c_void_p.from_address(id(cls) + 88).value


class Shape:
    def __repr__(self):
        return "a shape"


class Square(Shape):
    def __repr__(self):
        return "a square"


print(tp_repr(bool) == tp_repr(int))
print(tp_repr(Square) == tp_repr(Shape))
