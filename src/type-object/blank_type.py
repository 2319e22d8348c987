try:
    object.__new__(type)
except TypeError as error:
    print(error)
