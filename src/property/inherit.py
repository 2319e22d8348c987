class Person:
    @property
    def name(self):
        return self._name

    @name.setter
    def name(self, value):
        self._name = value


class Shouter(Person):
    @Person.name.setter
    def name(self, value):
        self._name = value.upper()


class Whisperer(Person):
    @property
    def name(self):
        return super().name.lower()


for person in Person(), Shouter(), Whisperer():
    try:
        person.name = "Ada"
        print(person.name)
    except AttributeError as error:
        print(error)
