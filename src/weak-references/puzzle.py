import weakref


class Dog:
    def bark(self):
        return "woof"


rex = Dog()
to_dog = weakref.ref(rex)
to_bark = weakref.ref(rex.bark)
print(to_dog() is rex)
print(to_bark())
print(weakref.ref(rex) is to_dog)
del rex
print(to_dog())
