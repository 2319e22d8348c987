import weakref


class Dog:
    def bark(self):
        return "woof"


rex = Dog()
to_bark = weakref.WeakMethod(rex.bark)
print(to_bark()())
del rex
print(to_bark())
