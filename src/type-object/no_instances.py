try:
    type(iter(()))()
except TypeError as error:
    print(error)
