import weakref


class Dog:
    name = "Rex"


rex = Dog()
stand_in = weakref.proxy(rex)
print(stand_in.name, stand_in == rex, isinstance(stand_in, Dog))
print(type(stand_in).__name__, stand_in is rex)
del rex
try:
    print(stand_in.name)
except ReferenceError as error:
    print(error)
