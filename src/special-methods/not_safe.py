class Plain:
    pass


class Table(dict):
    pass


print(object.__new__.__self__, type(object.__new__(Plain)).__name__)
try:
    object.__new__(Table)
except TypeError as error:
    print(error)
