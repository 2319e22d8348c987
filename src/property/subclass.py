class checked(property):
    "About the subclass."


def name(self):
    "Their name."


print(checked(name).__dict__)
print(checked(name, doc="Given.").__dict__)
