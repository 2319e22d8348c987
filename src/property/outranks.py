class Person:
    @property
    def name(self):
        return "Ada"


ada = Person()
ada.__dict__["name"] = 1815
print(ada.name, ada.__dict__)
try:
    ada.name = 1815
except AttributeError as error:
    print(error)
