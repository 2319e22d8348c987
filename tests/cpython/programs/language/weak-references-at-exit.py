"""What is called once the last line has run, and in which order."""

import atexit
import weakref


class Thing:
    pass


def unwanted():
    print("never")


a, b = Thing(), Thing()
weakref.finalize(a, print, "first finalize")
weakref.finalize(b, print, "second finalize")
weakref.finalize(b, print, "not at exit").atexit = False
print(atexit.register(unwanted) is unwanted)
atexit.register(print, "registered", "last", sep="-")
atexit.register(lambda: atexit.register(print, "too late"))
atexit.unregister(unwanted)
never = weakref.ref(a, lambda weak: print("garbage is not called back"))
