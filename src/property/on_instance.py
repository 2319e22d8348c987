class Person:
    pass


ada = Person()
ada.name = property(lambda self: "Ada")
print(type(ada.name))
