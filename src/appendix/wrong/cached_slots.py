from functools import cached_property


class Dog:
    __slots__ = ()

    @cached_property
    def age(self):
        return 7


try:
    Dog().age
except TypeError as error:
    print("TypeError:", error)
