# An id is unique only among living objects, so two temporaries can have the same one.
class Point:
    def left(self):
        pass
    def right(self):
        pass
class Bare:
    __slots__ = ("x",)
a, b = Point(), Point()
print(id(Bare()) == id(Bare()), Bare() is Bare())
print(id(object()) == id(object()))
print(id([1]) == id([2]))
print(id({}) == id({}))
print(id(a.left) == id(a.right), a.left is a.left)
print(id(a) == id(b), id(a) == id(Point()), id([]) == id({}))
def compare(x, y):
    return id(x) == id(y)
print(compare(Point(), Point()))
stack = [Point(), Point()]
ids = [id(p) for p in stack]
print([id(stack.pop()), id(stack.pop())] == ids[::-1])
