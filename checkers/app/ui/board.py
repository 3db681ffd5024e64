"""What a screen says about the board, and the form in which the view is handed it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from checkers.app.ui.refusals import describe_refusals, due_to_jump
from checkers.rules import AMERICAN, Game, Move, Position, Side
from checkers.rules.rulesets import FarRow
from checkers.rules.squares import SQUARES, row_and_column

LONGEST_MOTION = 3


class Mark(NamedTuple):
    """A ring whose `kind` is "hint", "good" or "bad", or a "hand" that taps the square."""

    square: int
    kind: str = "hint"


class Arrow(NamedTuple):
    """An arrow whose `kind` is "hint", "good" or "bad", or a "hand" that slides along it."""

    path: tuple[int, ...]
    kind: str = "hint"


class Board(NamedTuple):
    """The end of `game` is shown. A few moves made or taken back since the last screen animate.

    A `playable` board takes any legal move, even past a draw; otherwise a touch is answered with
    `blocked`. A `picking` board reports tapped squares instead. `numbers` shows the squares'
    numbers whatever the setting, for a screen that names squares.
    """

    game: Game
    bottom: Side = Side.BLACK
    playable: bool = False
    blocked: str = ""
    marks: Sequence[Mark] = ()
    arrows: Sequence[Arrow] = ()
    picking: bool = False
    numbers: bool = False


def ticket(screen_name: str, game: Game) -> str:
    """Names a moment of a game, so that a move meant for another moment is never applied."""
    return f"{crc32(f'{screen_name} {game.start.fen()} {game.moves}'.encode()):x}"


def describe_position(position: Position, bottom: Side) -> dict[str, object]:
    """The pieces, and how the board lies and is numbered."""
    rules = position.rules
    described: dict[str, object] = {"fen": position.fen(), "flipped": bottom is Side.BLACK}
    if rules.numbering is not AMERICAN.numbering:
        described |= {"mirrored": rules.mirrored, "names": list(map(rules.square_name, SQUARES))}
    return described


def describe_board(board: Board, screen_name: str, names: Mapping[Side, str]) -> dict[str, object]:
    game, position = board.game, board.game.position
    moves = position.legal_moves() if board.playable else []
    return {
        **describe_position(position, board.bottom),
        "ticket": ticket(screen_name, game),
        "moves": [_describe_move(position, move) for move in moves],
        "last": _describe_move(game.positions[-2], game.moves[-1]) if game.moves else None,
        "due": due_to_jump(moves),
        "refusals": describe_refusals(position, moves, names),
        "blocked": board.blocked,
        "marks": board.marks,
        "arrows": board.arrows,
        "picking": board.picking,
    }


def describe_motion(shown: Game, game: Game, names: Mapping[Side, str]) -> list[dict[str, object]]:
    """The moves to take back and to make, in order, to get from `shown` to `game`."""
    if shown.start != game.start:
        return []
    shared = 0
    for old, new in zip(shown.moves, game.moves, strict=False):
        if old != new:
            break
        shared += 1
    back, forward = range(len(shown.moves) - 1, shared - 1, -1), range(shared, len(game.moves))
    if len(back) + len(forward) > LONGEST_MOTION:
        return []
    return [
        *(_step_back(shown.positions[ply], shown.moves[ply]) for ply in back),
        *(_step(game.positions[ply], game.moves[ply], names) for ply in forward),
    ]


def spoken(position: Position, move: Move, names: Mapping[Side, str]) -> str:
    """A move in words, for a screen reader."""
    name = position.rules.square_name
    route = " to ".join(map(name, move.path))
    words = f"{names[position.turn]} {'jumps' if move.captured else 'moves'} {route}"
    if move.captured:
        words += ", capturing " + " and ".join(map(name, move.captured))
    return words + (", and is crowned." if position.crowns(move) else ".")


def _describe_move(position: Position, move: Move) -> dict[str, object]:
    return {
        "path": move.path,
        "captured": move.captured,
        "crowns": _crowning_square(position, move),
        "after": position.play(move).fen(),
    }


def _crowning_square(position: Position, move: Move) -> int:
    """0 if no man is crowned."""
    if not position.crowns(move):
        return 0
    if position.rules.far_row is not FarRow.JUMPS_ON_AS_KING:
        return move.destination
    far_row = 7 if position.turn is Side.BLACK else 0
    return next(square for square in move.path if row_and_column(square)[0] == far_row)


def _step(position: Position, move: Move, names: Mapping[Side, str]) -> dict[str, object]:
    said = spoken(position, move, names)
    return {**_describe_move(position, move), "before": position.fen(), "say": said}


def _step_back(position: Position, move: Move) -> dict[str, object]:
    name = position.rules.square_name
    return {
        "path": move.path[::-1],
        "captured": (),
        "crowns": 0,
        "before": position.play(move).fen(),
        "after": position.fen(),
        "say": f"Took back {name(move.origin)} to {name(move.destination)}.",
        "backwards": True,
    }
