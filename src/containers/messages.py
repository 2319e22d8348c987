for a, b in [([1], (2,)), (2, [1])]:
    try:
        print(a + b)
    except TypeError as error:
        print(error)
