class Tool:
    pass


class Saw(Tool):
    pass


class Electric:
    pass


class Jigsaw(Saw, Electric):
    pass


print(*[cls.__name__ for cls in Jigsaw.__mro__])
