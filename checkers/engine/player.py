"""The engine as its callers see it: it chooses moves, analyses, and answers offers of a draw."""

from collections.abc import Generator, Iterable, Iterator
from random import Random
from time import perf_counter

from checkers.engine.beginner import beginners_move
from checkers.engine.deepening import Analysis, Deepening
from checkers.engine.levels import HANDICAPS, Handicap, Level
from checkers.engine.search import Search
from checkers.engine.table import MAX_BITS
from checkers.rules import Game, IllegalMoveError, Move, Side


class Engine:
    """Runs one search at a time: starting another abandons the last, which must not be resumed.

    The generators yield every few milliseconds of work, and may be dropped at any yield.
    """

    def __init__(self, *, book: bool = True) -> None:
        self._search = Search()
        self._uses_book = book

    def clear(self) -> None:
        """Forget earlier searches, so that the next depends on its arguments alone."""
        self._search.clear(MAX_BITS)

    def think(
        self, game: Game, level: Level, seed: int, milliseconds: int = 1000
    ) -> Generator[None, None, Move]:
        """Choose a move. Below Sharp it depends on `game` and `seed` alone, and time is ignored.

        Raises `IllegalMoveError` if the side to move has none.
        """
        deadline = perf_counter() + milliseconds / 1000
        moves = game.position.legal_moves()
        if not moves:
            raise IllegalMoveError(f"There is no legal move in {game.position.fen()}.")
        if len(moves) == 1:
            return moves[0]
        chance = Random(f"{seed} {len(game.moves)} {game.position.fen()}")
        if level == Level.EASY:
            return beginners_move(game, chance)
        if level in HANDICAPS:
            return (yield from self._handicapped(game, moves, HANDICAPS[level], chance))
        moves.sort(key=lambda _: chance.random())
        self._search.selective = True
        deepening = Deepening(self._search, game, moves)
        for _ in deepening.run():
            if perf_counter() >= deadline:
                break
            yield
        return deepening.best_move

    def choose(self, game: Game, level: Level, seed: int, milliseconds: int = 1000) -> Move:
        """`think`, run to its end."""
        thinking = self.think(game, level, seed, milliseconds)
        while True:
            try:
                next(thinking)
            except StopIteration as finished:
                move: Move = finished.value
                return move

    def analyse(
        self,
        game: Game,
        lines: int = 1,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        moves: Iterable[Move] | None = None,
    ) -> Iterator[Analysis | None]:
        """Yield None between slices, and the best `lines` among `moves` after each depth."""
        candidates = game.position.legal_moves() if moves is None else list(moves)
        if candidates:
            self._search.selective = True
            yield from Deepening(self._search, game, candidates, nodes).run(lines, depth)

    def accepts_draw(self, game: Game, side: Side) -> Generator[None, None, bool]:
        """Whether the computer, playing `side`, sees no winning chances."""
        score = 0
        for analysis in self.analyse(game, nodes=400_000):
            score = analysis.lines[0].score if analysis else score
            yield
        own = score if game.position.turn is side else -score
        return own <= (10 if (game.position.black | game.position.white).bit_count() <= 12 else -30)

    def _handicapped(
        self, game: Game, moves: list[Move], handicap: Handicap, chance: Random
    ) -> Generator[None, None, Move]:
        self.clear()
        self._search.selective = False
        for analysis in Deepening(self._search, game, moves).run(len(moves), handicap.depth):
            if analysis:
                lines = analysis.lines
            yield
        return max(lines, key=lambda line: line.score + handicap.blur * chance.random()).moves[0]
