import gc
import weakref

listeners = {"quit": []}
failures = []


class Window:
    def close(self):
        pass

    def draw(self):
        raise ValueError("no such colour")


def show():
    window = Window()
    listeners["quit"].append(window.close)
    try:
        window.draw()
    except ValueError as error:
        failures.append(error)
    return weakref.ref(window)


watch = show()
gc.collect()
print(watch() is None)
