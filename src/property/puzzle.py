class Person:
    @property
    def name(self):
        return self.__name

    @name.setter
    def set_name(self, value):
        self.__name = value


ada = Person()
ada.set_name = "Ada"
print(ada.name, ada.set_name)
try:
    ada.name = "Augusta"
except AttributeError as error:
    print(error)
