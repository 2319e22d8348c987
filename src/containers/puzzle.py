for obj, key in [(5, 6), ([5], False), ([5], 0.0), ({0: 5}, 0.0)]:
    try:
        print(obj[key])
    except TypeError as error:
        print(error)
