from enum import Enum


class Piece(Enum):
    PAWN = 1
    KNIGHT = 3
    BISHOP = 3


print([piece.name for piece in Piece])
print(Piece.BISHOP)
print(type(Piece.PAWN), Piece.PAWN == 1)
