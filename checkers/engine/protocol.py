"""The line protocol: `FEN MILLISECONDS [MOVE ...]` is answered by a move, or by `none`."""

from checkers.engine.levels import Level
from checkers.engine.player import Engine
from checkers.rules import Game, parse_fen
from checkers.rules.errors import excerpt

MAX_MILLISECONDS = 3_600_000
MAX_MOVES = 10_000


def parse_request(line: str) -> tuple[Game, int]:
    """The game and the time that a request gives. Raises a `ValueError` that names any fault."""
    words = line.split(maxsplit=MAX_MOVES + 2)
    if len(words) < 2:
        raise ValueError("A request is FEN MILLISECONDS [MOVE ...].")
    fen, time, *moves = words
    if not (time.isascii() and time.isdigit() and len(time) < 10 and int(time) <= MAX_MILLISECONDS):
        raise ValueError(f"The time must be 0 to {MAX_MILLISECONDS} ms, not {excerpt(time)}.")
    if len(moves) > MAX_MOVES:
        raise ValueError(f"A request may hold {MAX_MOVES} moves at most.")
    game = Game(parse_fen(fen))
    for move in moves:
        game.play(move, past_draws=True)
    return game, int(time)


def answer(engine: Engine, level: Level, seed: int, line: str) -> str:
    """The reply to a request. Ending a game by a draw rule is left to whoever asks."""
    game, milliseconds = parse_request(line)
    if not game.position.legal_moves():
        return "none"
    return str(engine.choose(game, level, seed, milliseconds))
