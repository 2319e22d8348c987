import weakref


class Dog:
    pass


rex = Dog()
a = weakref.ref(rex, lambda weak: None)
b = weakref.ref(rex, lambda weak: None)
print(a is b, a == b)
del rex
print(a == a, a == b)
