class Celsius(float):
    pass


print(float.__repr__(Celsius(21.5)))
try:
    float.__repr__("21.5")
except TypeError as error:
    print(error)
