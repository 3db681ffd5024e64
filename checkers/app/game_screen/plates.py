"""A player's name plate, above or below the board."""

from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import disc, name_plate, plural
from checkers.rules import Game, Side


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
    return name_plate(
        picture or disc(side),
        name,
        note,
        bool(remark) and h("q.remark", remark, key=remark, data_say=True),
        bool(turn) and h("span.turn", turn, key="turn"),
        taken > 0 and trophies,
        clock,
        kind="upside-down" if upside_down else "",
    )
