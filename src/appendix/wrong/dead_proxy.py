import weakref


class Window:
    title = "Untitled"


try:
    print(weakref.proxy(Window()).title)
except ReferenceError as error:
    print("ReferenceError:", error)

window = Window()
print(weakref.proxy(window).title)
