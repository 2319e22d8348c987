for name in "setter", "fget", "__name__":
    print(name, type(vars(property)[name]).__name__)

try:
    property().fset = print
except AttributeError as error:
    print(error)
