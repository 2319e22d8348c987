import weakref


class Window:
    def redraw(self):
        return "redrawn"


window = Window()
print(weakref.ref(window.redraw)())
print(weakref.WeakMethod(window.redraw)()())
