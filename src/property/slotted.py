class lean(property):
    __slots__ = ()


def name(self):
    "Their name."


print(lean(name, doc="Given.").__doc__)
try:
    lean(name)
except AttributeError as error:
    print(error)
