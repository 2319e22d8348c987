# A metaclass's mro is asked before C3 can object, and not again to undo a change.


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


class Lenient(type):
    def mro(cls):
        print("mro of", cls.__name__)
        return [cls, *cls.__bases__, object] if cls.__name__ == "C" else super().mro()


class A(metaclass=Lenient):
    pass


class B(A):
    pass


class C(A, B):
    pass


class D(B):
    pass


print([k.__name__ for k in C.__mro__])
attempt(lambda: setattr(D, "__bases__", (A, B)))
print([k.__name__ for k in D.__mro__])
