for key in [(1, (2, 3)), (1, [2, 3])]:
    try:
        print({key: "stored"})
    except TypeError as error:
        print(error)
