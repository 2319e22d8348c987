class logged(property):
    def __init__(self, getter):
        super().__init__(getter)


try:
    logged(lambda self: 1).setter(lambda self, value: None)
except TypeError as error:
    print(error)
