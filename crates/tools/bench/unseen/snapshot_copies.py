"""Take deep and shallow copies of a game's state for undo."""

import copy
from collections import deque

ROUNDS = 4000


class Piece:
    def __init__(self, board, square):
        self.board = board
        self.square = square
        self.stats = {"moves": 0, "path": [square]}


class Board:
    def __init__(self):
        self.pieces = [Piece(self, (i // 8, i % 8)) for i in range(24)]


def main():
    board = Board()
    history = deque(maxlen=10)
    for turn in range(ROUNDS):
        history.append(board)
        board = copy.deepcopy(board)
        piece = copy.copy(board.pieces[turn % 24])
        piece.square = turn % 7, turn % 5
        piece.stats["moves"] += 1
        board.pieces[turn % 24] = piece
    print(sum(p.stats["moves"] + p.square[0] for b in history for p in b.pieces))


main()
