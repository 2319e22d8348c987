import gc
import weakref


class Dog:
    def __del__(self):
        print("__del__ finds", outer(), "and", self.home())


class Kennel:
    pass


kennel = Kennel()
rex = Dog()
rex.friend = rex
rex.home = weakref.ref(kennel)
rex.inner = weakref.ref(rex, lambda weak: print("inner callback"))
outer = weakref.ref(rex, lambda weak: print("outer callback"))
del rex
print("still there:", outer() is not None)
gc.collect()
