import inspect

frame = inspect.currentframe()
generator = (n for n in range(3))

for thing in frame.f_code, generator, frame:
    print(type(thing).__name__, type(thing).__itemsize__, "per item")
