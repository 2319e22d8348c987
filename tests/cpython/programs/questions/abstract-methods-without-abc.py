# object.__new__ refuses a class whose __abstractmethods__ is not empty; dict's does not ask.
def abstract(f):
    f.__isabstractmethod__ = True
    return f
class Meta(type):
    def __init__(cls, *args):
        def marked(n):
            return getattr(getattr(cls, n), "__isabstractmethod__", False)
        cls.__abstractmethods__ = [n for n in dir(cls)[::-1] if n[0] != "_" and marked(n)]
class Shape(metaclass=Meta):
    @abstract
    def area(self):
        pass
    @abstract
    def draw(self):
        pass
class Half(Shape):
    area = None
class Whole(Half):
    draw = None
class Table(dict, Shape):
    pass
for cls in (Shape, Half, Whole, Table):
    try:
        print(type(cls()).__name__, cls.__abstractmethods__)
    except TypeError as e:
        print(e, bool(cls.__flags__ & 1 << 20))
Shape.__abstractmethods__ = ()
print(isinstance(Shape(), Shape))
