class Person:
    @property
    def name(self):
        return self.name


try:
    Person().name
except RecursionError as error:
    print("RecursionError:", error)


class Mended:
    _name = "Ada"

    @property
    def name(self):
        return self._name


print(Mended().name)
