class Person:
    @property
    def name(self):
        return self._name

    @name.setter
    def name(self, value):
        self.name = value.strip()


ada = Person()
try:
    ada.name = " Ada "
except RecursionError as error:
    print(error)
print(vars(ada))
