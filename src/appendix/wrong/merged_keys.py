keys = (1, 1.0, True)
print({key: type(key).__name__ for key in keys})
print(len({(type(key), key): None for key in keys}))
