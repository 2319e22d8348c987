import weakref


class Bone:
    def __del__(self):
        print("the bone dies")


class Dog:
    def __del__(self):
        print("__del__ finds the dog:", older() is self)


rex = Dog()
rex.bone = Bone()
older = weakref.ref(rex, lambda weak: print("older finds", newer()))
newer = weakref.ref(rex, lambda weak: print("newer finds", older()))
weakref.ref(rex, lambda weak: print("is anyone there?"))
del rex
