"""What the opening trainer counts as sound: the book's moves, or those of a study."""

from typing import NamedTuple

from checkers.app.library.book import sound_in_book
from checkers.app.ui.scores import score_text
from checkers.coach.chances import THRESHOLDS, Grade, chances
from checkers.coach.searching import Budget, search
from checkers.coach.solving import punishment
from checkers.engine import Engine
from checkers.rules import Game, Move, Side, pdn
from checkers.rules.pdn.variations import mark_of
from checkers.work import Work

CHOICES_IN_A_LINE = 6
_LOOKING = Budget(600_000)
_COMPARING = Budget(1_500_000)
_CANDIDATES = 3
# In points of chances, against the best move.
_SOUND = THRESHOLDS[Grade.INACCURACY] / 2
_PLAYABLE = THRESHOLDS[Grade.INACCURACY]
_PLIES_SHOWN = 3
_BAD_MARKS = ("?", "??")


class Verdict(NamedTuple):
    """On a move that is not among the sound ones. `why` has `{other}` for the other side's name.

    `line` is the play after the move that shows what is wrong with it.
    """

    accepted: bool
    why: str
    line: tuple[Move, ...] = ()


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

    def sound_moves(self, game: Game) -> Work[list[Move]]:
        yield from self.engine.load()
        moves = game.position.legal_moves()
        if known := moves if len(moves) == 1 else sound_in_book(self.engine.book, game.position):
            return known
        self.engine.clear()
        lines = (yield from search(self.engine, game, _LOOKING, lines=_CANDIDATES)).lines
        least = chances(lines[0].score) - _SOUND
        return [line.moves[0] for line in lines if chances(line.score) >= least]

    def examine(self, game: Game, move: Move, sound: list[Move]) -> Work[Verdict]:
        self.engine.clear()
        compared = [sound[0], move]
        analysis = yield from search(self.engine, game, _COMPARING, lines=2, moves=compared)
        lines = {line.moves[0]: line for line in analysis.lines}
        scores = {each: line.score for each, line in lines.items()}
        best = max(scores[each] for each in sound if each in scores)
        if chances(best) - chances(scores[move]) < _PLAYABLE:
            return Verdict(True, "The engine sees little wrong with it.")
        if punished := (yield from punishment(game, move)):
            return Verdict(False, "{other} can win a piece after that.", punished)
        why = f"It scores {score_text(scores[move])} for you, and the best move {score_text(best)}."
        return Verdict(False, why, lines[move].moves[1 : 1 + _PLIES_SHOWN])

    def note(self, game: Game) -> str:
        return ""


class StudyLines(Opening):
    """Every line of a study. The player's own moves that are marked as mistakes do not count."""

    def __init__(self, engine: Engine, record: pdn.Record, side: Side) -> None:
        super().__init__(engine, Game(record.root.position), side)
        self._root = record.root

    def is_finished(self, game: Game) -> bool:
        return not self._moves(game) or game.outcome() is not None

    def sound_moves(self, game: Game) -> Work[list[Move]]:
        yield from ()
        return self._moves(game)

    def examine(self, game: Game, move: Move, sound: list[Move]) -> Work[Verdict]:
        verdict = yield from super().examine(game, move, sound)
        return verdict._replace(accepted=False, why=f"It isn’t your study’s move. {verdict.why}")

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
