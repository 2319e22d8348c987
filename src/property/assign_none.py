class Person:
    def set_name(self, value):
        print("setter:", value)

    def del_name(self):
        print("deleter")

    name = property(None, set_name, del_name)


ada = Person()
ada.name = None
del ada.name
try:
    ada.name
except AttributeError as error:
    print(error)
