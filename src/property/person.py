class Person:
    @property
    def name(self):
        "Their name."
        return self.__name

    @name.setter
    def name(self, value):
        self.__name = value


ada = Person()
ada.name = "Ada"
print(ada.name, ada.__dict__)
print(Person.name.__name__, Person.name.__doc__)
