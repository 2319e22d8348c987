for args, keywords in [
    ((1, 2, 3, 4, 5), {}),
    ((1,), {"fget": 1}),
    ((), {"set": 1}),
    ((1, 2, 3), {}),
]:
    try:
        print(property(*args, **keywords).fdel)
    except TypeError as error:
        print(error)
