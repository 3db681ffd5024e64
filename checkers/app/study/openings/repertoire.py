"""What the opening trainer counts as good: the book's moves, or those of a study."""

from checkers.app.library.book import sound_in_book
from checkers.coach.chances import THRESHOLDS, Grade, chances
from checkers.coach.searching import Budget, search
from checkers.engine import Engine
from checkers.rules import Game, Move, Side, pdn
from checkers.rules.pdn.variations import mark_of
from checkers.work import Work

CHOICES_IN_A_LINE = 6
_LOOKING = Budget(600_000)
_CANDIDATES = 3
# In points of chances, against the best move.
_GOOD = THRESHOLDS[Grade.INACCURACY] / 2
_BAD_MARKS = ("?", "??")


class Opening:
    """The book after some given moves, and the engine where the book ends."""

    def __init__(self, engine: Engine, start: Game, side: Side) -> None:
        self.engine, self.start, self.side = engine, start, side

    def is_finished(self, game: Game) -> bool:
        """A line ends after so many real choices, and not in the middle of an exchange."""
        own = (
            each for each in game.positions[len(self.start.moves) : -1] if each.turn is self.side
        )
        choices = sum(len(position.legal_moves()) > 1 for position in own)
        moves = game.legal_moves()
        return not moves or (choices >= CHOICES_IN_A_LINE and not moves[0].captured)

    def good_moves(self, game: Game) -> Work[list[Move]]:
        yield from self.engine.load()
        moves = game.position.legal_moves()
        if known := moves if len(moves) == 1 else sound_in_book(self.engine.book, game.position):
            return known
        self.engine.clear()
        lines = (yield from search(self.engine, game, _LOOKING, lines=_CANDIDATES)).lines
        least = chances(lines[0].score) - _GOOD
        return [line.moves[0] for line in lines if chances(line.score) >= least]

    def note(self, game: Game) -> str:
        return ""


class StudyLines(Opening):
    """Every line of a study. The player's own moves that are marked as mistakes do not count."""

    def __init__(self, engine: Engine, record: pdn.Record, side: Side) -> None:
        super().__init__(engine, Game(record.root.position), side)
        self._root = record.root

    def is_finished(self, game: Game) -> bool:
        return not self._moves(game) or game.outcome() is not None

    def good_moves(self, game: Game) -> Work[list[Move]]:
        yield from ()
        return self._moves(game)

    def note(self, game: Game) -> str:
        node = self._node(game)
        return node.comment if node else ""

    def _moves(self, game: Game) -> list[Move]:
        node = self._node(game)
        children = node.children if node else []
        if game.position.turn is self.side:
            children = [child for child in children if mark_of(child) not in _BAD_MARKS]
        return [child.move for child in children if child.move]

    def _node(self, game: Game) -> pdn.Node | None:
        node = self._root
        for move in game.moves:
            if not (found := [child for child in node.children if child.move == move]):
                return None
            node = found[0]
        return node
