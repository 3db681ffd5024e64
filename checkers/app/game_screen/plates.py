"""What every game between two sides shows: name plates and the status line."""

from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import disc, plural, status
from checkers.engine.opponents.roster import Opponent
from checkers.rules import Game, Side
from checkers.rules.game import QUIET_PLY_LIMIT, REPETITION_LIMIT

QUIET_WARNING_PLIES = 20


def portrait(opponent: Opponent) -> Node:
    """It always stands beside the name, so it has no text of its own."""
    source = f"portraits/{opponent.id}.svg"
    return h("img.portrait", src=source, alt="", width=32, height=32, draggable="false")


def plate(
    game: Game,
    side: Side,
    name: str,
    note: str = "",
    *,
    turn: str = "",
    upside_down: bool = False,
    picture: Child = None,
    remark: str = "",
    clock: Child = None,
) -> Node:
    """A player's name and the pieces they have taken. `turn` is the label of the side on move."""
    taken = game.taken_by(side)
    trophies = h(
        "span.taken",
        [disc(side.other) for _ in range(taken)],
        h("b", str(taken)),
        role="img",
        aria_label=f"{plural(taken, 'piece')} taken",
    )
    return h(
        "div.plate",
        picture or disc(side),
        h("span.who", h("strong", name), bool(note) and h("small", note)),
        bool(remark) and h("q.remark", remark, key=remark),
        bool(turn) and h("span.turn", turn, key="turn"),
        taken > 0 and trophies,
        clock,
        class_="upside-down" if upside_down else None,
    )


def draw_warning(game: Game) -> str:
    """A sentence if either draw rule is near, else nothing."""
    if game.repetitions() == REPETITION_LIMIT - 1:
        return "This position has come up twice. A third time is a draw."
    if (left := QUIET_PLY_LIMIT - game.quiet_plies) <= QUIET_WARNING_PLIES:
        return (
            f"A draw in {plural((left + 1) // 2, 'move')}, unless a man moves or a piece is taken."
        )
    return ""


def turn_status(game: Game, text: str, note: str = "", *, choosing: bool = True) -> Node:
    """The status line of a game in play. `choosing` says that a person is on move."""
    if warning := draw_warning(game):
        return status(text, warning, "warn")
    if choosing and {bool(move.captured) for move in game.position.legal_moves()} == {True}:
        return status(text, "You must jump with a ringed piece.")
    return status(text, note)
