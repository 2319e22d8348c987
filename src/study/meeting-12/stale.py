from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property


@dataclass
class Square:
    side: int

    @cached_property
    def area(self):
        return self.side**2


small = Square(2)
early = copy(small)
print(small.area)
late = copy(small)
early.side = late.side = 3
print(early == late, early.area, late.area)
print(replace(late).area)
