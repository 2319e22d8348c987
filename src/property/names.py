def read(self):
    return "Ada"


class Person:
    name = property(read)


Person.late = property(read)
print(Person.name.__name__, Person.name.setter(read).__name__)
print(Person.late.__name__)

Person.blank = property()
try:
    Person().blank
except AttributeError as error:
    print(error)
