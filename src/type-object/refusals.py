for function, args in [
    (None, []),
    (object, [None]),
    (type(None), [None]),
    (type, [None, None]),
]:
    try:
        function(*args)
    except TypeError as error:
        print(error)
