import weakref


class Dog:
    pass


ages = {}
rex = Dog()
ages[weakref.ref(rex, lambda weak: print("removed", ages.pop(weak)))] = 7
print(ages[weakref.ref(rex)])
del rex
print(ages)
