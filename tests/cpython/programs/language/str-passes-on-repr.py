# `object.__str__` returns whatever `__repr__` does. Only its callers mind what that is.
class Odd:
    def __repr__(self):
        return 1


odd = Odd()
print(odd.__str__(), object.__str__(odd))
Odd.__index__ = object.__str__
print("abc"[odd])
try:
    str(odd)
except TypeError as error:
    print(error)


class Endless:
    pass


endless = Endless()
Endless.__repr__ = staticmethod(endless.__str__)
try:
    endless.__str__()
except RecursionError:
    print("too deep")

# A built-in method that stands as `__str__` is called without being bound.
Odd.__str__ = object.__format__
try:
    str(odd)
except TypeError as error:
    print(error)
