class checked(property):
    "About the subclass."


def name(self):
    "Their name."


print(checked(name).__dict__)
given = checked(name, doc="Given.")
print(given.__dict__)
copy = given.setter(name)
print(type(copy).__name__, copy.__doc__)
