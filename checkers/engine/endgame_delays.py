"""Finds the exact delay of a win in the databases. Compiled by Cython.

The delay is the most plies that the winner needs until a capture or a man's move, by either side,
starts the forty-move count again. With five or six pieces every stage's edge is stored, so no proof
is deeper than a stage. With fewer, it is at most the length of the win.
"""

from checkers.engine import endgame_format as form
from checkers.engine import scores
from checkers.engine.endgame_tables import Endgames
from checkers.rules import bits
from checkers.rules.movegen import MoveStack

_TABLE_SIZE = 1 << 16


class Delays:
    """Stops like `Search`: when `nodes` reaches `node_limit`, and then its answer means nothing."""

    def __init__(self, tables: Endgames) -> None:
        self.tables = tables
        self.stack = MoveStack()
        self.nodes = 0
        self.node_limit = 0
        self.stopped = False
        # What is proved of a win's delay: above `too_few`, and at most `enough`.
        # Compiled, these fill C arrays.
        self.keys = [0 for _ in range(_TABLE_SIZE)]
        self.too_few = [0 for _ in range(_TABLE_SIZE)]
        self.enough = [0 for _ in range(_TABLE_SIZE)]

    def is_within(self, mover: int, other: int, kings: int, black: bool, plies: int) -> bool:
        """Whether the delay is at most `plies`. The mover must be winning, or losing."""
        self.stopped = False
        self.nodes = 0
        if self.tables.result(mover, other, kings, black) < 0:
            return self._loses_within(mover, other, kings, black, plies, 0)
        return self._wins_within(mover, other, kings, black, plies, 0)

    def _wins_within(
        self, mover: int, other: int, kings: int, black: bool, plies: int, start: int
    ) -> bool:
        if plies <= 0 or self.stack.jumpers(mover, other, kings, black):
            return plies > 0
        key = self.key(mover, other, kings, black)
        slot = ((key * scores.MIX_A) & scores.ALL_BITS) >> 48
        if self.keys[slot] == key:
            too_few, enough = self.too_few[slot], self.enough[slot]
        elif bits.count(mover | other) <= 4:
            too_few, enough = 0, scores.WIN - self.tables.score(mover, other, kings, black)
        else:
            too_few = self.tables.stage(mover, other, kings, black) * 2 * form.MOVES_PER_STAGE
            enough = too_few + 2 * form.MOVES_PER_STAGE
        if too_few < plies < enough:
            found = self._has_quick_move(mover, other, kings, black, plies, start)
            if self.stopped:
                return False
            too_few, enough = (too_few, plies) if found else (plies, enough)
        self.keys[slot] = key
        self.too_few[slot] = too_few
        self.enough[slot] = enough
        return plies >= enough

    def _has_quick_move(
        self, mover: int, other: int, kings: int, black: bool, plies: int, start: int
    ) -> bool:
        end = self.stack.steps(start, mover, other, kings, black)
        self.nodes += end - start + self.tables.take_cost()
        if self.nodes >= self.node_limit:
            self.stopped = True
        for slot in range(start, end):
            if self.stopped:
                return False
            after = self.stack.mover_after(self.stack.moves[slot], mover)
            crowned = self.stack.kings_after(self.stack.moves[slot], kings)
            if self.tables.result(other, after, crowned, not black) < 0 and (
                mover & ~after & ~kings
                or self._loses_within(other, after, crowned, not black, plies - 1, end)
            ):
                return True
        return False

    def _loses_within(
        self, mover: int, other: int, kings: int, black: bool, plies: int, start: int
    ) -> bool:
        if self.stack.jumpers(mover, other, kings, black):
            return plies > 0
        if plies <= 0:
            return not self.stack.can_step(mover, other, kings, black)
        end = self.stack.steps(start, mover & kings, other | (mover & ~kings), kings, black)
        for slot in range(start, end):
            after = self.stack.mover_after(self.stack.moves[slot], mover)
            moved_kings = self.stack.kings_after(self.stack.moves[slot], kings)
            if not self._wins_within(other, after, moved_kings, not black, plies - 1, end):
                return False
        return True

    def key(self, mover: int, other: int, kings: int, black: bool) -> int:
        """A different number for each position, up to a half turn of the board."""
        own = self.tables.index.placement(mover, kings, black) * 8 + bits.count(mover)
        others = self.tables.index.placement(other, kings, not black) * 8 + bits.count(other)
        return own << 32 | others
