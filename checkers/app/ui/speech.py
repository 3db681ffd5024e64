"""What the coach says under the board, and points to on it."""

import re
from collections.abc import Mapping, Sequence

from checkers.app.core.app import App
from checkers.app.core.tasks import Pause
from checkers.app.ui.tree import Child, Node, h
from checkers.rules import Game, Move, Position, Rules, Side

_BEFORE_A_MOVE = 550
_FOR_EACH_JUMP = 350
_HYPHENATED_MOVE = re.compile(r"(\d+-\d+)")


def in_words(rules: Rules, move: Move | None, rings: Sequence[int] = ()) -> str:
    """For a screen reader, which cannot see an arrow or a ring."""
    said = [f"Marked: {', '.join(map(rules.square_name, rings))}."] if rings else []
    if move:
        route = " to ".join(map(rules.square_name, move.path))
        said.insert(0, f"{'Jump' if move.captured else 'Move'} from {route}.")
    return " ".join(said)


def position_in_words(position: Position, names: Mapping[Side, str]) -> str:
    def pieces(side: Side) -> str:
        squares, name = position.squares(side), position.rules.square_name
        return ", ".join(f"{name(at)} king" if position.is_king(at) else name(at) for at in squares)

    return " ".join(f"{name} on {pieces(side)}." for side, name in names.items())


def speech(headline: Child, text: Child, buttons: Child = None, tone: str = "") -> Node:
    """What the coach says under the board. `tone` may be "good", "bad" or a grade."""
    lead = bool(headline) and h("strong", unbroken(headline))
    return h(
        "div.speech",
        h("p", lead, " ", unbroken(text), data_say=True),
        bool(buttons) and h("div.buttons", buttons),
        class_=tone,
        key="speech",
    )


def unbroken(text: Child) -> Child:
    """A browser would break a line at a move's hyphen."""
    if not isinstance(text, str):
        return text
    pieces = enumerate(_HYPHENATED_MOVE.split(text))
    return [h("span.whole", piece) if index % 2 else piece for index, piece in pieces]


def after_move(app: App, game: Game) -> Pause:
    """A rest until the last move of `game` has been seen, even with animation turned off."""
    jumps = len(game.moves[-1].captured) if game.moves else 0
    length = _BEFORE_A_MOVE + _FOR_EACH_JUMP * jumps
    return max(app.pause(length), Pause(length / 2))
