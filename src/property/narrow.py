class logged(property):
    def __init__(self, getter):
        super().__init__(getter)


try:
    logged(len).setter(print)
except TypeError as error:
    print(error)
