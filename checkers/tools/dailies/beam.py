"""The search for par: a beam over the player's choices, since each reply is known. Compiled."""

from checkers.daily.opponent import Searcher
from checkers.rules import Move, Position, bits
from checkers.rules.movegen import MoveStack
from checkers.rules.moves import unpack

# Black's pieces, White's and the kings.
Board = tuple[int, int, int]
# How bad it looks for Black; the board; Black's packed moves so far; the boards Black has faced.
Line = tuple[int, Board, list[int], list[Board]]


# Besides its own score, what makes the opponent slow to beat: room to move, and pieces that are
# close to a crown. Pieces that are merely on the board help, since they fall in chains.
MOBILITY = 6
ADVANCED = 25
PRESENT = -25
BLACK_HALF = 0x1FEFF


class Beam:
    """Keeps the `width` most promising lines after each move."""

    def __init__(self, opponent: Searcher, width: int) -> None:
        self.opponent = opponent
        self.width = width
        self.stack = MoveStack()

    def shortest_win(self, start: Position, limit: int) -> list[Move] | None:
        """Black's moves in the shortest win found that has at most `limit` of them."""
        board = (start.black, start.white, start.kings)
        lines: list[Line] = [(0, board, [], [board])]
        seen = {board}
        for _ in range(limit):
            longer: list[Line] = []
            for line in lines:
                if win := self._extend(line, longer, seen):
                    return [unpack(move) for move in win]
            longer.sort()
            lines = longer[: self.width]
        return None

    def _extend(self, line: Line, longer: list[Line], seen: set[Board]) -> list[int] | None:
        """Add each new way on from `line` to `longer`, unless one of them wins at once."""
        _, (black, white, kings), moves, faced = line
        end = self.stack.generate(0, black, white, kings, True)
        for slot in range(end):
            move = self.stack.moves[slot]
            moved = self.stack.mover_after(move, black)
            left = white & ~self.stack.captured(move)
            crowned = self.stack.kings_after(move, kings)
            if self.stack.generate(end, left, moved, crowned, False) == end:
                return [*moves, move]
            reply = self.opponent.choose(left, moved, crowned, False, faced)
            moved &= ~self.stack.captured(reply)
            left = self.stack.mover_after(reply, left)
            crowned = self.stack.kings_after(reply, crowned)
            board = (moved, left, crowned)
            if board not in seen:
                seen.add(board)
                badness = (
                    self.opponent.score
                    + MOBILITY * (self.stack.steps(end, left, moved, crowned, False) - end)
                    + ADVANCED * bits.count(left & BLACK_HALF)
                    + PRESENT * bits.count(left)
                )
                longer.append((badness, board, [*moves, move], [*faced, board]))
        return None
