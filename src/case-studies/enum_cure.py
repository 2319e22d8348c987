from enum import Enum, unique


@unique
class Piece(Enum):
    PAWN = "P", 1
    KNIGHT = "N", 3
    BISHOP = "B", 3

    def __init__(self, letter, worth):
        self.letter = letter
        self.worth = worth


print([piece.name for piece in Piece])
print(Piece.BISHOP, Piece.BISHOP.worth == Piece.KNIGHT.worth)
