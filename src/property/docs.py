def old(self):
    "Old."


def new(self):
    "New."


borrowed = property(old)
given = property(old, None, None, "Given.")
print(borrowed.__doc__, borrowed.getter(new).__doc__, borrowed.setter(new).__doc__)
print(given.__doc__, given.getter(new).__doc__)
