class Printable:
    pass


class Pixel:
    __slots__ = ("colour",)


class Sprite(Pixel, Printable):
    __slots__ = ()


for thing in (Pixel(), Sprite()):
    try:
        thing.colour = thing.color = "red"
        print(vars(thing))
    except AttributeError:
        print("caught the misspelling")
