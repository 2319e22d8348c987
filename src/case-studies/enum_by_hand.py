class Placeholder:
    def __init__(self, value):
        self.value = value

    def __set_name__(self, cls, name):
        if self.value not in cls.known:
            member = cls()
            member.name = name
            cls.known[self.value] = member
        setattr(cls, name, cls.known[self.value])


class Piece:
    known = {}
    KNIGHT = Placeholder(3)
    BISHOP = Placeholder(3)


print(type(Piece.BISHOP), Piece.BISHOP.name)
