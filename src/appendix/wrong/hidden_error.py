class Person:
    @property
    def name(self):
        return self.nmae

    def __getattr__(self, name):
        raise AttributeError(f"nothing called {name}")


try:
    Person().name
except AttributeError as error:
    print("AttributeError:", error)

try:
    Person.name.fget(Person())
except AttributeError as error:
    print("AttributeError:", error)
