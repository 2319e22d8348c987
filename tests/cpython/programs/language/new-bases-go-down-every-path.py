# Assigning to `__bases__` asks a subclass for its order once for each way down to it.
class Loud(type):
    def mro(cls):
        print("mro of", cls.__name__)
        return super().mro()


A = Loud("A", (), {})
B = Loud("B", (A,), {})
C = Loud("C", (B,), {})
D = Loud("D", (B,), {})
E = Loud("E", (C, D), {})
print("assigning")
B.__bases__ = (A,)
print([each.__name__ for each in E.__mro__])

# One that fails leaves the class where it was among its siblings.
try:
    C.__bases__ = (B, B)
except TypeError:
    print([each.__name__ for each in B.__subclasses__()])
