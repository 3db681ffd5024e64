"""A game's numbered moves, each of which can be tapped."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from checkers.app.ui.tree import Action, Child, Node, h
from checkers.rules import Game

MOST_MOVES_SHOWN = 240
_MARK_TONES = {"?!": "dubious", "?": "bad", "??": "bad"}


class Listed(NamedTuple):
    """A move made at `ply`, which is 0 for the first player's first."""

    ply: int
    text: str
    mark: str
    action: Action
    current: bool


def move_list(game: Game, shown: int, go: Action) -> Node:
    """`shown` is the number of moves made on the board, and `go` is given a new such number."""
    first = _first_ply(game)
    rows = numbered_rows(
        Listed(first + at, str(game.moves[at]), "", partial(go, at + 1), at + 1 == shown)
        for at in window(len(game.moves), shown - 1)
    )
    return move_box(rows and h("div.line", rows))


def side_moves(game: Game, go: Action) -> Node:
    """The moves so far, which the style sheet shows only where the side column has room."""
    return h("div.moves-panel", move_list(game, len(game.moves), go), key="moves")


def window(count: int, current: int) -> range:
    """The part of a long list that is drawn. It moves in strides, so that it seldom jumps."""
    stride = MOST_MOVES_SHOWN // 3
    first = max(0, min((current // stride - 1) * stride, count - MOST_MOVES_SHOWN))
    return range(first, min(count, first + MOST_MOVES_SHOWN))


def move_number(ply: int, opens_line: bool) -> str:
    """What stands before the move made at `ply`. White's has a number only to open a line."""
    return f"{ply // 2 + 1}{'…' if ply % 2 else '.'} " if opens_line or ply % 2 == 0 else ""


def written(game: Game, first: int = 0) -> str:
    """The moves after the `first` few, with their numbers."""
    offset = _first_ply(game)
    moves = enumerate(game.moves[first:], first)
    texts = (f"{move_number(offset + at, at == first)}{move}" for at, move in moves)
    return " ".join(text.replace(" ", "\N{NO-BREAK SPACE}") for text in texts)


def _first_ply(game: Game) -> int:
    return int(game.start.turn is not game.rules.first)


def numbered_rows(moves: Iterable[Listed]) -> list[Node]:
    """Moves that follow one another: a row for each number, and a column for each side."""
    pairs = [list(pair) for _, pair in groupby(moves, lambda move: move.ply // 2)]
    return [
        h("div.pair", h("small", move_number(pair[0].ply, True)), map(_button, pair))
        for pair in pairs
    ]


def _button(move: Listed) -> Node:
    return h(
        "button.move.second" if move.ply % 2 else "button.move",
        move.text,
        bool(move.mark) and h("b", move.mark, class_=_MARK_TONES.get(move.mark, "good")),
        type="button",
        click=move.action,
        aria_label=f"{move_number(move.ply, True)}{move.text}{move.mark}",
        aria_current=move.current or None,
        # One stop for the Tab key; the arrow keys reach the rest.
        tabindex=None if move.current else -1,
    )


def move_box(content: Child, empty: str = "No moves yet.") -> Node:
    body = content or h("p.comment.muted", empty)
    rows = h("div.whole-rows", body, role="group", aria_label="Moves", tabindex=0)
    return h("div.moves", rows, key="moves")
