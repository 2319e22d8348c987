from enum import Enum


class Legs(Enum):
    DOG = 4
    CAT = 4


print(list(Legs), Legs.CAT)
print(list(Legs.__members__))
