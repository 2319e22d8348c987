class Animal:
    moves = "somehow"


class Pet(Animal):
    pass


class Bird(Animal):
    moves = "by flying"


class Parrot(Pet, Bird):
    pass


print(*[ancestor.__name__ for ancestor in Parrot.__mro__])
print(Parrot.moves)
