"""A second move generator, slow and plain, that shares no code with the first.

It walks a grid of rows and columns, tries every landing, and knows each set of rules by its name.
"""

from functools import cache
from itertools import count, takewhile

PLACES = [(row, column) for row in range(8) for column in range(8) if (row + column) % 2]
DIAGONALS = [(down, right) for down in (-1, 1) for right in (-1, 1)]


def outcomes(position):
    """Each legal move as its path, its captures, and the pieces that it leaves."""
    board = {place: position.piece_at(number(place)) for place in PLACES}
    board = {place: (str(piece.side), piece.king) for place, piece in board.items() if piece}
    found = set()
    for path, taken, king in Oracle(board, str(position.turn), position.rules).moves():
        left = {at: piece for at, piece in board.items() if at not in (path[0], *taken)}
        left[path[-1]] = str(position.turn), king
        pieces = frozenset((number(at), *piece) for at, piece in left.items())
        found.add((tuple(map(number, path)), tuple(map(number, taken)), pieces))
    return found


@cache
def number(place):
    return PLACES.index(place) + 1


@cache
def ray(place, diagonal):
    along = ((place[0] + diagonal[0] * far, place[1] + diagonal[1] * far) for far in count(1))
    return list(takewhile(lambda at: min(at) >= 0 and max(at) < 8, along))


class Oracle:
    def __init__(self, board, turn, rules):
        self.board, self.turn, self.rules = board, turn, rules
        self.forward, self.far_row = (1, 7) if turn == "B" else (-1, 0)

    def moves(self):
        mine = {at: king for at, (side, king) in self.board.items() if side == self.turn}
        jumps = [jump for at, king in mine.items() for jump in self.jumps((at,), (), king)]
        best = max(map(self.rank, jumps), default=None)
        jumps = [jump for jump in jumps if self.rank(jump) == best]
        if jumps and self.rules.must_jump:
            return jumps
        return jumps + [
            ((at, to), (), king or to[0] == self.far_row)
            for at, king in mine.items()
            for diagonal in DIAGONALS
            if king or diagonal[0] == self.forward
            for to in self.free(at, diagonal, king, at)
        ]

    def rank(self, jump):
        path, taken, _ = jump
        kings = [self.board[at][1] for at in taken]
        return {
            "brazilian": (len(taken),),
            "spanish": (len(taken), sum(kings)),
            "italian": (len(taken), self.board[path[0]][1], sum(kings), kings),
        }.get(self.rules.name, ())

    def free(self, place, diagonal, king, origin):
        """The empty squares within reach. Jumped pieces are still on the board."""
        empty = takewhile(lambda at: at == origin or at not in self.board, ray(place, diagonal))
        return list(empty)[: 7 if king and self.rules.kings_fly else 1]

    def jumps(self, path, taken, king, diagonals=DIAGONALS):
        found = []
        for diagonal in diagonals:
            if not (king or self.rules.men_jump_backward or diagonal[0] == self.forward):
                continue
            flies = king and self.rules.kings_fly
            run_up = len(self.free(path[-1], diagonal, king, path[0])) if flies else 0
            for over in ray(path[-1], diagonal)[run_up : run_up + 1]:
                side, crowned = self.board.get(over, (self.turn, False))
                immune = crowned and not king and self.rules.name == "italian"
                if side != self.turn and over not in taken and not immune:
                    found += self.landings(path, (*taken, over), king, diagonal)
        return found

    def landings(self, path, taken, king, diagonal):
        longer, ended = [], []
        for index, to in enumerate(self.free(taken[-1], diagonal, king, path[0])):
            arrives = not king and to[0] == self.far_row
            ended.append(((*path, to), taken, king or arrives))
            if arrives and self.rules.name in ("american", "italian", "spanish"):
                continue
            # PDN writes a jump that goes straight on with the nearest landing.
            onward = [each for each in DIAGONALS if not index or each != diagonal]
            as_king = king or (arrives and self.rules.name == "russian")
            longer += self.jumps((*path, to), taken, as_king, onward)
        return longer or ended
