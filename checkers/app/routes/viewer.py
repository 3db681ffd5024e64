"""The routes of the viewer."""

from checkers.app.core.positions import position_text
from checkers.app.core.routes import Route
from checkers.rules import Position, Side

MOVES, COACH, ENGINE, EXPLORER = "moves", "coach", "engine", "explorer"


class View(Route, path="study/view", formerly=("study/moves", "study/analysis")):
    """Any game in the viewer.

    `game` is a reference from `games.references`, a study's id or a `position_text`. Without it,
    the last study opens. `ply` and `branches` are a place among its moves, as `ui.cursor.Cursor`
    has them. With no `ply` it opens at the end. `detail` is the panel's own, for what a reload
    should bring back.
    """

    visiting = True

    game: str = ""
    ply: int | None = None
    branches: str = ""
    bottom: Side | None = None
    panel: str = MOVES
    detail: str = ""


class _Review(Route, path="me/review", formerly=("me/review-summary",)):
    game: str
    ply: int | None = None
    asking: bool = False

    def current(self) -> Route:
        return View(self.game, self.ply, panel=COACH)


def analysis_of(position: Position, bottom: Side | None = None) -> View:
    return View(position_text(position), bottom=bottom, panel=ENGINE)


class Print(Route, path="study/print"):
    """A game on paper. `game` is a study's id, a reference or a `position_text`."""

    visiting = True

    game: str
    bottom: Side = Side.BLACK
    diagram_at_notes: bool = True
