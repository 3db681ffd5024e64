"""Compares a move with the best one, by the endgame databases or by a search of so many nodes."""

from typing import NamedTuple

from checkers.coach.chances import HOPELESS, Grade, chances, grade
from checkers.coach.searching import RESULT_CHANCES, exact_results, results_in, search
from checkers.engine import DECIDED, Engine, Line, Result, endgames
from checkers.rules import AMERICAN, Game, Move, Position, Reason
from checkers.work import Work

DATABASE_PIECES = 5
"""The most pieces in the databases that every device stores."""
# A search from more pieces gains little from the databases, and so need not wait for them.
_NEAR_DATABASES = 7
_ENDING_NODES = 30_000
_FIRST_SEARCH_SHARE = 0.6
# With a big lead or deficit a piece hardly moves the chances, but giving one away is still a slip.
_PIECE_SCORE = 70
_STILL_A_GAME = range(-250, 450)
# The chances are those of the engine against itself, which turns small edges into wins as people
# don't. So a mark also needs the score to fall: by a quarter of a man, and for a mistake by half.
_INACCURACY_SCORE, _MISTAKE_SCORE = 25, 50


class Comparison(NamedTuple):
    """The player's chances `before` and `after` a move, with the `best` line and the one `played`.

    `ends_game` names the rule by which the move drew the game, if it did.
    """

    before: float
    after: float
    best: Line
    played: Line
    depth: int = 0
    exact: bool = False
    ends_game: Reason | None = None

    @property
    def loss(self) -> float:
        return self.before - self.after

    @property
    def costs_a_piece(self) -> bool:
        """Whether the score falls by about a piece, short of a certain result."""
        best, played = self.best.score, self.played.score
        return not self.exact and best - played >= _PIECE_SCORE and abs(played) < DECIDED

    @property
    def grade(self) -> Grade | None:
        if self.exact:
            return Grade.BLUNDER if self.loss else None
        fall, found = self.best.score - self.played.score, grade(self.before, self.after)
        if found is None or fall < _INACCURACY_SCORE:
            return None
        return found if fall >= _MISTAKE_SCORE else Grade.INACCURACY

    @property
    def is_sacrifice(self) -> bool:
        """Whether any piece that the move gives up is well spent: it wins, or keeps the game."""
        if self.exact:
            return self.after == self.before > 0
        fall = self.best.score - self.played.score
        return self.played.score > DECIDED or (fall < _INACCURACY_SCORE and self.after > HOPELESS)

    @property
    def is_error(self) -> bool:
        slip = self.costs_a_piece and self.best.score in _STILL_A_GAME
        return slip or self.grade is not None


def uses_databases(position: Position) -> bool:
    pieces = (position.black | position.white).bit_count()
    return pieces <= _NEAR_DATABASES and position.rules == AMERICAN


def can_judge(engine: Engine, position: Position) -> Work[bool]:
    """Whether all has arrived that a verdict on this position depends on."""
    if not uses_databases(position):
        return True
    yield from engine.load()
    return endgames.SHIPPED.tables.most_pieces >= DATABASE_PIECES


def compare(
    engine: Engine, game: Game, move: Move, nodes: int, *, plays_on: bool = False
) -> Work[Comparison]:
    """Judge `move` as the next of `game`. If the record `plays_on` after it, it was no draw."""
    drawing = drawing_moves(game)
    # A record that plays on past a draw was not played by the draw rules.
    past_a_draw = drawing.pop(move, None) if plays_on else None
    if results := exact_results(game.position) if past_a_draw else (yield from results_in(game)):
        results |= dict.fromkeys(drawing, Result.DRAW)
        found = yield from _look_up(engine, game.position, move, results)
    else:
        found = yield from _search_both(engine, game.position, move, list(drawing), nodes)
    return found._replace(ends_game=drawing.get(move))


def drawing_moves(game: Game) -> dict[Move, Reason]:
    """The moves that would end the game in a draw."""
    drawing = {}
    for move in game.position.legal_moves() if game.quiet_plies else ():
        if (outcome := game.after(move).outcome()) and outcome.winner is None:
            drawing[move] = outcome.reason
    return drawing


def _look_up(
    engine: Engine, position: Position, move: Move, results: dict[Move, Result]
) -> Work[Comparison]:
    could, does = max(results.values(), key=RESULT_CHANCES.__getitem__), results[move]
    lines = [Line(0, (move,))] * 2
    if could is not does:
        right = [each for each in results if results[each] is could]
        for index, moves in enumerate((right, [move])):
            found = yield from search(engine, Game(position), _ENDING_NODES, moves=moves)
            lines[index] = found.lines[0]
    return Comparison(RESULT_CHANCES[could], RESULT_CHANCES[does], lines[0], lines[1], exact=True)


def _search_both(
    engine: Engine, position: Position, move: Move, drawing: list[Move], nodes: int
) -> Work[Comparison]:
    """Both lines are scored at one depth.

    The search gets no history, since it would take a harmless second occurrence for a draw.
    """
    game, databases = Game(position), uses_databases(position)
    lines = {each: Line(0, (each,)) for each in drawing}
    depth = 1
    if others := [each for each in position.legal_moves() if each not in drawing]:
        first_nodes = round(nodes * _FIRST_SEARCH_SHARE)
        found = yield from search(engine, game, first_nodes, moves=others, databases=databases)
        if move in others and move != (rival := found.lines[0].moves[0]):
            found = yield from search(
                engine,
                game,
                nodes - first_nodes,
                lines=2,
                moves=(rival, move),
                depth=found.depth,
                databases=databases,
            )
        depth = found.depth
        lines |= {line.moves[0]: line for line in found.lines}
    played = lines[move]
    best = max(played, *lines.values(), key=lambda line: line.score)
    # Rounded, so that a stored review equals a fresh one, and every platform's `exp` agrees.
    before, after = (round(chances(line.score), 1) for line in (best, played))
    return Comparison(before, after, best, played, depth)
