"""Names the idea of a line of play, and the pieces at stake. No search is made here."""

from collections.abc import Sequence
from typing import NamedTuple

from checkers.coach.ideas import Idea
from checkers.coach.tactics import lead, positions_of, threatened, threats
from checkers.rules import Move, Position, Side
from checkers.rules.rulesets import FarRow
from checkers.rules.squares import row_and_column

BACK_ROWS = {Side.BLACK: range(1, 5), Side.WHITE: range(29, 33)}
# A fork is the point of a line only if one of its two pieces falls within this many plies.
_FORK_PLIES = 4


class Motif(NamedTuple):
    """An idea, which starts at `ply` of its line. There the pieces on `squares` are at stake.

    From there on the attacker has `given` and `taken` that many pieces.
    """

    idea: Idea
    ply: int
    squares: tuple[int, ...]
    given: int = 0
    taken: int = 0


def idea_of(position: Position, moves: Sequence[Move]) -> Idea | None:
    """The idea with which the side to move wins pieces, the game, a king or a trade in `moves`.

    The line must end once its point is made. Only the databases can tell `Idea.KNOWN_ENDING`.
    """
    motif = motif_of(position, moves)
    return motif.idea if motif else None


def motif_of(position: Position, moves: Sequence[Move]) -> Motif | None:
    """`idea_of`, with where the idea starts and what is at stake."""
    line = _Line(position, moves)
    side, end = position.turn, line.positions[-1]
    gain = lead(end, side) - lead(position, side)
    won = end.turn is not side and not end.legal_moves()
    if gain > 0 or (won and not end.piece_count(side.other)):
        return line.in_and_out() or line.double_attack() or line.last_blow()
    if won:
        return line.blockade()
    if crowning := line.crowning():
        return crowning
    return line.trade() if gain == 0 and lead(position, side) > 0 else None


def crowning_of(position: Position, moves: Sequence[Move]) -> Motif | None:
    """How the side to move first crowns a man in `moves`, whatever else happens in them."""
    return _Line(position, moves).crowning()


def trade_of(position: Position, moves: Sequence[Move]) -> Motif | None:
    """The first exchange in `moves`."""
    return _Line(position, moves).trade()


class _Line:
    """Looks for ideas in a line, in which the attacker plays the even plies."""

    def __init__(self, position: Position, moves: Sequence[Move]) -> None:
        self.moves = tuple(moves)
        self.positions = positions_of(position, moves)
        self.side, self.rules = position.turn, position.rules
        self.jumps = [ply for ply, move in enumerate(moves) if move.captured]

    def blockade(self) -> Motif:
        last, end = len(self.moves) - 1, self.positions[-1]
        stuck = tuple(end.squares(end.turn))
        idea = Idea.TRAPPED_KING if all(map(end.is_king, stuck)) else Idea.NO_SAFE_MOVES
        return Motif(idea, last, stuck)

    def in_and_out(self) -> Motif | None:
        if not (self.rules.must_jump and self.rules.far_row is FarRow.STOPS):
            return None
        for ply in range(1, len(self.moves) - 3, 2):
            into, out = self.moves[ply], self.moves[ply + 2]
            crowned = into.captured and self.positions[ply].crowns(into)
            if crowned and out.captured and out.origin == into.destination:
                return self._combination(Idea.IN_AND_OUT, self._run_start(ply))
        return None

    def double_attack(self) -> Motif | None:
        """One piece attacks two, the defender has a free move, and one of the two still falls."""
        for ply in range(0, len(self.moves) - 2, 2):
            move = self.moves[ply]
            if self.moves[ply + 1].captured:
                continue
            after = self.positions[ply + 1]
            jumps = [each for each in threats(after) if each.origin == move.destination]
            victims = sorted({each.captured[0] for each in jumps})
            falls = self._victims(ply + 1, ply + 1 + _FORK_PLIES)
            if len(victims) > 1 and set(victims) & set(falls) and self._gains_from(ply + 1):
                between = any(_opposite(move.destination, a, b) for a in victims for b in victims)
                idea = Idea.BREECHES if between and after.is_king(move.destination) else Idea.FORK
                return Motif(idea, ply, tuple(victims), *self._count(ply))
        return None

    def last_blow(self) -> Motif:
        """Name the run of forced moves that wins the piece, or the dilemma just before it."""
        start = self._winning_run()
        given, taken = self._count(start, self._run_end(start))
        struck_at_once = bool(self.moves[start].captured)
        if given and not (struck_at_once or self.rules.must_jump):
            # An offer could be declined, so it wins only because every other move loses too.
            return self._combination(Idea.NO_SAFE_MOVES, start)
        if given and taken > given and (start == 0 or not struck_at_once):
            return self._combination(Idea.TWO_FOR_ONE if taken == 2 else Idea.BIG_SHOT, start)
        if start == 0:
            return self._combination(Idea.HANGING_PIECE, start)
        dilemma = self.positions[start - 1]
        attacked = sorted(threatened(dilemma))
        victims = self._victims(start - 1, start + 1)
        if len(attacked) > 1:
            idea, rings = Idea.FORK, attacked
        elif victims and dilemma.is_king(victims[0]) and self._is_cornered(start - 1, victims[0]):
            idea, rings = Idea.TRAPPED_KING, victims[:1]
        elif attacked:
            idea, rings = Idea.SQUEEZE, attacked
        else:
            idea = Idea.NO_SAFE_MOVES
            rings = sorted({move.origin for move in dilemma.legal_moves()})
        ply = start - 2
        return Motif(idea, ply, tuple(rings), *self._count(ply))

    def crowning(self) -> Motif | None:
        """A man gets through: by a gap that opens in the back row, or else by being first."""
        own = range(0, len(self.moves), 2)
        ply = next((at for at in own if self.positions[at].crowns(self.moves[at])), None)
        if ply is None:
            return None
        crown = self.moves[ply].destination
        guarded = crown in self.positions[0].squares(self.side.other)
        idea = Idea.BACK_ROW if guarded else Idea.RACE_TO_CROWN
        return Motif(idea, 0, (crown,), *self._count(0))

    def trade(self) -> Motif | None:
        """Where kings fly, even three of them only draw against one, so trades teach nothing."""
        if self.rules.kings_fly or not self.jumps:
            return None
        return self._combination(Idea.TRADE, self._run_start(self.jumps[0]))

    def _combination(self, idea: Idea, start: int) -> Motif:
        end = self._run_end(start)
        rings = tuple(self._victims(start, end))
        return Motif(idea, start, rings, *self._count(start, end))

    def _run_start(self, ply: int) -> int:
        """The attacker's move that begins the run, in which every reply is a jump, around `ply`."""
        start = ply - ply % 2
        while start and self.moves[start - 1].captured:
            start -= 2
        return start

    def _run_end(self, start: int) -> int:
        """The ply after the last jump of the run that begins at `start`."""
        end = start + 1
        while end < len(self.moves) and self.moves[end].captured:
            end += 2
        return max((ply for ply in self.jumps if start <= ply < end), default=start) + 1

    def _winning_run(self) -> int:
        """The start of the last run that takes more than it gives."""
        starts = sorted({self._run_start(ply) for ply in self.jumps}, reverse=True)
        return next((at for at in starts if self._gains_from(at, self._run_end(at))), starts[0])

    def _gains_from(self, start: int, end: int | None = None) -> bool:
        given, taken = self._count(start, end)
        return taken > given

    def _count(self, start: int, end: int | None = None) -> tuple[int, int]:
        before, after = self.positions[start], self.positions[-1 if end is None else end]
        given, taken = (
            before.piece_count(side) - after.piece_count(side)
            for side in (self.side, self.side.other)
        )
        return given, taken

    def _victims(self, start: int, end: int) -> list[int]:
        """Where the defender's pieces that are taken before ply `end` stand at ply `start`."""
        came_from: dict[int, int] = {}
        victims = []
        for ply, move in enumerate(self.moves[start:end], start):
            if ply % 2:
                came_from[move.destination] = came_from.pop(move.origin, move.origin)
            else:
                victims += [came_from.pop(square, square) for square in move.captured]
        return victims

    def _is_cornered(self, ply: int, king: int) -> bool:
        """Whether the king can be jumped wherever it goes."""
        position = self.positions[ply]
        return all(
            any(move.destination in jump.captured for jump in position.play(move).legal_moves())
            for move in position.legal_moves()
            if move.origin == king
        )


def _opposite(middle: int, one: int, other: int) -> bool:
    """Whether two neighbors of `middle` lie on one diagonal through it."""
    places = [row_and_column(square) for square in (one, middle, other)]
    return all(first + last == 2 * between for first, between, last in zip(*places, strict=True))
