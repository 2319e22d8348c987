import ctypes

shrunk = {1, 2, 3}
shrunk.remove(1)
shrunk.remove(2)

for thing in [(1, 2, 3), [1, 2, 3], shrunk]:
    word = ctypes.c_ssize_t.from_address(id(thing) + 16).value
    print(type(thing).__name__, "has length", len(thing), "and third word", word)
