class Person:
    def name(self):
        return "Ada"


ada = Person()
print(type(ada.name))

Person.name = property(Person.name)
print(ada.name)
print(type(Person.name), type(property))
