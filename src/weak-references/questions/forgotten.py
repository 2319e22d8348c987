import weakref


class Dog:
    pass


def watch(dog, name):
    return weakref.ref(dog, lambda weak: print(name))


rex = Dog()
first = watch(rex, "first")
watch(rex, "second")
third = watch(rex, "third")
del rex
