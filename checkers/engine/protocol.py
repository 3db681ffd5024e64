"""The line protocol: `FEN MILLISECONDS [MOVE ...]` is answered by a move, or by `none`."""

from checkers.engine.levels import Level
from checkers.engine.opponents.roster import find_opponent
from checkers.engine.player import Engine
from checkers.rules import AMERICAN, Game, Rules, parse_fen
from checkers.rules.errors import excerpt
from checkers.work import finish

MAX_MILLISECONDS = 3_600_000
MAX_MOVES = 10_000


def parse_request(
    line: str, earlier: Game | None = None, *, rules: Rules = AMERICAN
) -> tuple[Game, int]:
    """The game and the time that a request gives. Raises a `ValueError` that names any fault.

    Where the request carries on from the game `earlier`, its moves need not be replayed.
    """
    words = line.split(maxsplit=MAX_MOVES + 2)
    if len(words) < 2:
        raise ValueError("A request is FEN MILLISECONDS [MOVE ...].")
    fen, time, *moves = words
    if not (time.isascii() and time.isdigit() and len(time) < 10 and int(time) <= MAX_MILLISECONDS):
        raise ValueError(f"The time must be 0 to {MAX_MILLISECONDS} ms, not {excerpt(time)}.")
    if len(moves) > MAX_MOVES:
        raise ValueError(f"A request may hold {MAX_MOVES} moves at most.")
    start = parse_fen(fen, rules)
    played = [str(move) for move in earlier.moves] if earlier else []
    if earlier and earlier.start == start and played == moves[: len(played)]:
        game = earlier.copy()
    else:
        game = Game(start)
    for move in moves[len(game.moves) :]:
        game.play(move, past_draws=True)
    return game, int(time)


class Responder:
    """Answers requests. Ending a game by a draw rule is left to whoever asks."""

    def __init__(self, opponent: str, seed: int, *, book: bool, rules: Rules = AMERICAN) -> None:
        self._engine = Engine(book=book)
        self._opponent = find_opponent(opponent).id
        self._rules = rules
        self._seed = seed
        self._game: Game | None = None
        if self._opponent == Level.SHARP:
            finish(self._engine.load())

    def answer(self, line: str) -> str:
        self._game, milliseconds = parse_request(line, self._game, rules=self._rules)
        if not self._game.position.legal_moves():
            return "none"
        return str(self._engine.choose(self._game, self._opponent, self._seed, milliseconds))
