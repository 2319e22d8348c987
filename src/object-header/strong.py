try:
    7000 + None
except TypeError as error:
    print(error)
