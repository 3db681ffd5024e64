"""The engine as its callers see it: it chooses moves, analyses, and answers offers of a draw."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random
from time import perf_counter

from checkers.data import LATE_FOLDER
from checkers.engine import endgames
from checkers.engine.book import Book
from checkers.engine.deepening import Analysis, Deepening
from checkers.engine.endgame_play import narrow_moves
from checkers.engine.endgame_tables import Endgames
from checkers.engine.evaluation import Evaluator
from checkers.engine.networks import family_of, read_network
from checkers.engine.opponents import choosing
from checkers.engine.opponents.roster import find_opponent
from checkers.engine.scores import PROVEN
from checkers.engine.search import Search
from checkers.rules import AMERICAN, Game, IllegalMoveError, Move, Rules, Side
from checkers.rules.errors import illegal_move
from checkers.work import Work, finish

# What Sharp thinks each piece on the board is worth to it, in sixteenths: wins need pieces.
_CONTEMPT = 16
# Once the result is certain, thinking on can only polish it.
_POLISHING_NODES = 100_000
_DRAW_OFFER_NODES = 600_000
# The whole table. Importing its size would add a second copy of `table` to the first download.
_TABLE_BITS = 20


class Engine:
    """Runs one search at a time: starting another abandons the last, which must not be resumed.

    The generators yield every few milliseconds of work, and may be dropped at any yield.
    Sharp's time is measured by `clock`, in seconds. In the browser, a search raises
    `DownloadError` if the network for its rules is missing and cannot be fetched.
    """

    def __init__(self, *, book: bool = True, clock: Callable[[], float] = perf_counter) -> None:
        self._clock = clock
        self._book = Book(LATE_FOLDER) if book else None
        self._no_endgames = Endgames()
        self._outlook: tuple[int, int, Rules] | None = None
        self._deadline = 0.0
        self._search: Search | None = None
        self._evaluators: dict[Rules, Evaluator] = {}

    @property
    def book(self) -> Book:
        """Empty until `load`, and for an engine that was made without one."""
        return self._book or Book(LATE_FOLDER)

    def clear(self) -> None:
        """Forget earlier searches, so that the next depends on its arguments alone."""
        self._outlook = None

    def load(self) -> Work[None]:
        """Read the book and databases if they have arrived. Searches that use them do it too."""
        yield from endgames.FULL.load()
        if self._book:
            yield from self._book.load()

    def think(self, game: Game, level: str, seed: int, milliseconds: int = 1000) -> Work[Move]:
        """Choose a move. Below Sharp it depends on `game` and `seed` alone, and time is ignored.

        `level` is a `Level` or any opponent's id. Raises `IllegalMoveError` if there is no move.
        """
        self._deadline = self._clock() + milliseconds / 1000
        skill = find_opponent(level).skill
        moves = game.position.legal_moves()
        if not moves:
            raise IllegalMoveError(f"There is no legal move in {game.position.fen()}.")
        if len(moves) == 1:
            return moves[0]
        chance = Random(f"{seed} {len(game.moves)} {game.position.fen()}")
        if skill is None:
            return (yield from self._sharp_move(game, chance, milliseconds))
        search = partial(self._bare_search, game.rules)
        return (yield from choosing.choose(search, game, skill, chance))

    def move_now(self) -> None:
        """End Sharp's time, so that the `think` under way returns its best move so far."""
        self._deadline = self._clock()

    def choose(self, game: Game, level: str, seed: int, milliseconds: int = 1000) -> Move:
        """`think`, run to its end."""
        return finish(self.think(game, level, seed, milliseconds))

    def analyse(
        self,
        game: Game,
        lines: int = 1,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        moves: Iterable[Move] | None = None,
        databases: bool = True,
        optional: bool = False,
    ) -> Iterator[Analysis | None]:
        """Yield None between slices, and the best `lines` among `moves` after each depth.

        It ends at the limit of `nodes` or `depth`, or when there is no more to find. The first
        depth is always finished. Raises `IllegalMoveError` if one of `moves` is not legal.
        Without `databases` the result is the same whether or not they have arrived. With
        `optional` it also uses the six-piece databases, which only some devices have.
        """
        if lines < 1 or (depth is not None and depth < 1):
            raise ValueError("An analysis needs at least one line and a depth of at least one.")
        legal = game.position.legal_moves()
        candidates = legal if moves is None else list(dict.fromkeys(moves))
        for move in candidates:
            if move not in legal:
                raise illegal_move(move, game.position.fen())
        if candidates:
            known = endgames.FULL if optional else endgames.SHIPPED
            if game.rules == AMERICAN:
                yield from known.load()
            search = self._search_with(game, 0, known.tables if databases else self._no_endgames)
            yield from Deepening(search, game, candidates, nodes).run(lines, depth)

    def accepts_draw(self, game: Game, side: Side) -> Work[bool]:
        """Whether the computer, playing `side`, sees no winning chances.

        On a full board that takes a real disadvantage; in an ending, a level position is enough.
        """
        if outcome := game.outcome():
            return outcome.winner is not side
        score = 0
        for analysis in self.analyse(game, nodes=_DRAW_OFFER_NODES, optional=True):
            score = analysis.lines[0].score if analysis else score
            yield
        pieces = (game.position.black | game.position.white).bit_count()
        dead = pieces <= 10 or game.quiet_plies >= 20
        return (score if game.position.turn is side else -score) <= (15 if dead else -25)

    def _search_for(self, rules: Rules) -> Search:
        """Made at first use, since the gentler opponents can start a game without a network."""
        family = family_of(rules)
        if family not in self._evaluators:
            self._evaluators[family] = Evaluator(read_network(family), family)
        self._search = self._search or Search(self._evaluators[family])
        self._search.judge_by(self._evaluators[family])
        return self._search

    def _bare_search(self, rules: Rules) -> Search:
        self.clear()
        search = self._search_for(rules)
        search.endgames = self._no_endgames
        search.contempt = 0
        return search

    def _search_with(self, game: Game, contempt: int, tables: Endgames) -> Search:
        """The search, without what it scored with another outlook or by other rules."""
        search = self._search_for(game.rules)
        search.contempt = contempt
        search.endgames = tables = tables if game.rules == AMERICAN else self._no_endgames
        if self._outlook != (contempt, tables.most_pieces, game.rules):
            self._outlook = contempt, tables.most_pieces, game.rules
            search.clear(_TABLE_BITS)
        return search

    def _sharp_move(self, game: Game, chance: Random, milliseconds: int) -> Work[Move]:
        if game.rules == AMERICAN:
            yield from self.load()
        position = game.position
        if self._book and (known := self._book.moves(position, milliseconds)):
            return chance.choice(known)
        narrowed = yield from narrow_moves(endgames.FULL, game)
        moves = narrowed or position.legal_moves()
        if len(moves) == 1:
            return moves[0]
        moves.sort(key=lambda _: chance.random())
        # The databases see no difference between two draws, but the evaluation does.
        drawn = narrowed and endgames.FULL.score(position) == 0
        contempt = _CONTEMPT if position.turn is Side.BLACK else -_CONTEMPT
        tables = self._no_endgames if drawn else endgames.FULL.tables
        search = self._search_with(game, contempt, tables)
        deepening = Deepening(search, game, moves)
        certain = bool(drawn)
        for depth in deepening.deepen():
            if depth and not drawn:
                certain = deepening.best_score > PROVEN
            polished = certain and search.nodes > _POLISHING_NODES
            if polished or self._clock() >= self._deadline:
                break
            yield
        return deepening.best_move
