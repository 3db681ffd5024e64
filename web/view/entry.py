"""Turns taps and drops on squares into one of the legal moves that the app handed over."""

from view.geometry import OFF_BOARD, Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HABIT_MILLISECONDS = 2500
HANDOVER_MILLISECONDS = 800
"""Sooner than this after a tap, the next one is by the same hand."""


class Response:
    """What an input did: the piece went from `hops[0]` over the rest, or it was refused.

    `move` is set once the move is whole. `pulse` lists the squares that a refusal points to.
    """

    def __init__(self, refusal: str = "", pulse: "list[int] | None" = None) -> None:
        self.refusal = refusal
        self.pulse = pulse or []
        self.hops: list[int] = []
        self.captured: list[int] = []
        self.crowns = 0
        self.move: Any = None


class Habit:
    """The landings that a chain made by itself, which people often go on to tap anyway."""

    def __init__(self) -> None:
        self._landings: list[int] = []
        self._side = ""
        self._since = 0.0

    def expect(self, landings: list[int], side: str, now: float) -> None:
        self._landings, self._side, self._since = landings, side, now

    def explains(self, square: int, mover: str, now: float) -> bool:
        """Whether a press is out of habit. `mover` is the side for which it would make a move."""
        handed_over = mover not in ("", self._side)
        patience = HANDOVER_MILLISECONDS if handed_over else HABIT_MILLISECONDS
        habit = square in self._landings and now - self._since < patience
        later = self._landings[self._landings.index(square) + 1 :] if habit else []
        self.expect(later, self._side, now)
        return habit


class MoveEntry:
    """A move being entered: the `path` of the piece so far, or a square `wanted` for one."""

    def __init__(self, board: "Any", preferences: "Any") -> None:
        self.moves = board["moves"]
        self.preferences = preferences
        self.path: list[int] = []
        self.wanted = 0
        self.board = board
        self.due: list[int] = board["due"]
        self._pieces = Grid(board).pieces(board["fen"])
        self._just_picked = False

    @property
    def mid_chain(self) -> bool:
        return len(self.path) > 1

    def options(self) -> "list[Any]":
        return [move for move in self.moves if move["path"][: len(self.path)] == self.path]

    def landings(self) -> list[int]:
        """Where the piece that is picked up can go next."""
        return self._next_squares(self.options()) if self.path else []

    def reaches(self, square: int) -> bool:
        return bool(self._reaching(square))

    def candidates(self) -> list[int]:
        """The pieces that could go to the wanted square."""
        if self.path or not self.wanted:
            return []
        return self._next_squares(self._reaching(self.wanted))

    def put_back(self) -> None:
        self.path, self.wanted, self._just_picked = [], 0, False

    def grab(self, square: int) -> bool:
        """A press. Picks up the piece there if it may move, and says whether it can be dragged."""
        self._just_picked = False
        if self.path and square == self.path[-1]:
            return True
        if self.mid_chain or all(move["path"][0] != square for move in self.moves):
            return False
        if square not in self.candidates():
            self.wanted = 0
        self.path, self._just_picked = [square], True
        return True

    def tap(self, square: int) -> Response:
        """The release that follows `grab` on the same square."""
        if not self.moves:
            return Response(self.board["blocked"])
        if self._just_picked:
            self._just_picked = False
            return self._head_for(self.wanted) if self.wanted else Response()
        if self.path and square == self.path[0] and square not in self.landings():
            self.put_back()
            return Response()
        if self.path:
            return self._head_for(square)
        self.wanted = 0
        if self._reaching(square) and square not in self._pieces:
            return self._tap_destination(square)
        return self._refuse(square)

    def swipe(self, square: int) -> Response:
        """A drag that began on a square where nothing could be picked up."""
        if not self.moves:
            return Response(self.board["blocked"])
        if square not in self._pieces:
            return Response()
        if not self.mid_chain:
            self.put_back()
        return self._refuse(square)

    def drop(self, square: int) -> Response:
        """The held piece was let go over another square."""
        self._just_picked = False
        if square != OFF_BOARD:
            return self._head_for(square)
        if not self.mid_chain:
            self.put_back()
        return Response("Let go of the piece on the board")

    def _tap_destination(self, square: int) -> Response:
        if not self.preferences["tap_destination"]:
            return Response("Pick up a piece first")
        self.wanted = square
        pieces = self.candidates()
        if len(pieces) > 1:
            return Response("Which piece?", pieces)
        self.path = pieces
        return self._head_for(square)

    def _head_for(self, square: int) -> Response:
        self.wanted = 0
        if square in self.landings():
            return self._advance([square])
        if square in self.path[1:]:
            return Response()
        routes = self._reaching(square)
        if not routes:
            return self._refuse(square)
        if self.preferences["tap_every_landing"]:
            return Response("Tap each landing in turn", self.landings())
        made = len(self.path)
        ways = {tuple(each["path"][made : each["path"].index(square, made) + 1]) for each in routes}
        # A flying king may have several ways to take the same pieces and end there.
        alike = all(each["path"][-1] == square for each in routes) and (
            len({each["after"] for each in routes}) == 1
        )
        if alike:
            return self._advance(routes[0]["path"][made:])
        if len(ways) > 1:
            return Response("More than one way there: choose a landing", self.landings())
        return self._advance(list(ways.pop()))

    def _advance(self, landings: list[int]) -> Response:
        made = len(self.path)
        self.path = self.path + landings
        while len(self.landings()) == 1 and not self.preferences["tap_every_landing"]:
            self.path = self.path + self.landings()
        move = self.options()[0]
        response = Response()
        response.hops = self.path[made - 1 :]
        response.captured = move["captured"][made - 1 : len(self.path) - 1]
        response.crowns = move["crowns"]
        if move["path"] == self.path:
            response.move = move
        return response

    def _reaching(self, square: int) -> "list[Any]":
        return [move for move in self.options() if square in move["path"][len(self.path) or 1 :]]

    def _next_squares(self, moves: "list[Any]") -> list[int]:
        made = len(self.path)
        return sorted({move["path"][made] for move in moves if len(move["path"]) > made})

    def _refuse(self, square: int) -> Response:
        """The app's reason why the piece picked up, or else any piece, cannot go to a square."""
        refusals = self.board["refusals"]
        if self.mid_chain:
            return Response(refusals["mid_jump"], self.landings())
        row = refusals["rows"][str(self.path[0] if self.path else 0)]
        self.put_back()
        text, pulse = refusals["reasons"][int(row[max(square, 0)], 16)]
        return Response(text, pulse)
