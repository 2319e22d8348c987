import weakref


class Window:
    pass


window = Window()
weakref.ref(window, lambda weak: print("the callback"))
weakref.finalize(window, print, "the finalizer")
del window
