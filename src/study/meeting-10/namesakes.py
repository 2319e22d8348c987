import weakref
from dataclasses import dataclass


@dataclass(frozen=True)
class Dog:
    name: str


ages = weakref.WeakKeyDictionary()
first, second = Dog("Rex"), Dog("Rex")
ages[first] = 3
ages[second] = 4
print(len(ages), ages[first])
del first
print(len(ages), ages.get(second))
