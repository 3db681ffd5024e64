"""What the opening trainer counts as good: the book's moves, or those of a study."""

from collections import defaultdict

from checkers.app.library.book import good_in_book
from checkers.coach.chances import THRESHOLDS, Grade, chances
from checkers.coach.searching import search
from checkers.engine import Engine
from checkers.rules import Game, Move, Position, Side, pdn
from checkers.rules.pdn.variations import mark_of
from checkers.work import Work

CHOICES_IN_A_LINE = 6
_SEARCH_NODES = 600_000
_CANDIDATES = 3
# In points of chances, against the best move.
_GOOD = THRESHOLDS[Grade.INACCURACY] / 2
_BAD_MARKS = ("?", "??")


class Repertoire:
    """The book after some given moves, and the engine where the book ends."""

    def __init__(self, engine: Engine, start: Game, side: Side) -> None:
        self.engine, self.start, self.side = engine, start, side

    def choices(self, game: Game) -> int:
        """How many of the player's moves so far were not forced."""
        played = game.positions[len(self.start.moves) : -1]
        return sum(each.turn is self.side and len(each.legal_moves()) > 1 for each in played)

    def is_finished(self, game: Game) -> bool:
        """A line ends after so many choices, and not in the middle of an exchange."""
        moves = game.legal_moves()
        return not moves or (self.choices(game) >= CHOICES_IN_A_LINE and not moves[0].captured)

    def good_moves(self, game: Game) -> Work[list[Move]]:
        yield from self.engine.load()
        moves = game.position.legal_moves()
        if known := moves if len(moves) == 1 else good_in_book(self.engine.book, game.position):
            return known
        self.engine.clear()
        lines = (yield from search(self.engine, game, _SEARCH_NODES, lines=_CANDIDATES)).lines
        least = chances(lines[0].score) - _GOOD
        return [line.moves[0] for line in lines if chances(line.score) >= least]

    def note(self, game: Game) -> str:
        return ""

    def prospects(self, game: Game) -> Work[float]:
        """The player's chances at the end of `game`, which must not be over."""
        self.engine.clear()
        score = (yield from search(self.engine, game, _SEARCH_NODES)).lines[0].score
        return chances(score if game.position.turn is self.side else -score)


class StudyLines(Repertoire):
    """Every line of a study, in any order of moves, less the player's own that are marked bad."""

    def __init__(self, engine: Engine, record: pdn.Record, side: Side) -> None:
        super().__init__(engine, Game(record.root.position), side)
        self._nodes: defaultdict[Position, list[pdn.Node]] = defaultdict(list)
        waiting = [record.root]
        while waiting:
            node = waiting.pop()
            self._nodes[node.position].append(node)
            waiting += reversed([child for child in node.children if not self._is_bad(child)])

    def is_finished(self, game: Game) -> bool:
        return not self._moves(game) or game.outcome() is not None

    def good_moves(self, game: Game) -> Work[list[Move]]:
        yield from ()
        return self._moves(game)

    def note(self, game: Game) -> str:
        return next((node.comment for node in self._here(game) if node.comment), "")

    def _is_bad(self, node: pdn.Node) -> bool:
        return node.position.turn is not self.side and mark_of(node) in _BAD_MARKS

    def _here(self, game: Game) -> list[pdn.Node]:
        """Where a line comes back to a position, its earlier visit is left behind."""
        nodes = self._nodes.get(game.position, [])
        return [node for node in nodes if len(node.path()) >= len(game.moves)] or nodes

    def _moves(self, game: Game) -> list[Move]:
        children = [child for node in self._here(game) for child in node.children]
        moves = [child.move for child in children if child.move and not self._is_bad(child)]
        if moves and game.position.turn is self.side:
            given = {child.move for child in children}
            moves += [
                move
                for move in game.position.legal_moves()
                for node in self._nodes.get(game.position.play(move), ())
                if move not in given and len(node.path()) == len(game.moves) + 1
            ]
        return list(dict.fromkeys(moves))
