class Person:
    def __init__(self, name):
        self.__name = name

    @property
    def name(self):
        return self.__name


ada = Person("Ada")
print(vars(ada), hasattr(ada, "__name"))

ada._Person__name = "Augusta"
print(ada.name)

Person.name = "Nobody"
print(ada.name)
