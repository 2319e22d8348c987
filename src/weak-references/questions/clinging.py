import gc
import weakref


class Dog:
    def farewell(self, weak):
        print("farewell")


rex = Dog()
weak = weakref.ref(rex, rex.farewell)
del rex
gc.collect()
print(weak() is None)
del weak
