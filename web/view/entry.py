"""Turns taps and drops on squares into one of the legal moves that the app handed over."""

from view.geometry import LIGHT_SQUARE, OFF_BOARD, cell, read_pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HABIT_MILLISECONDS = 2500


class Response:
    """What an input did: the piece went from `hops[0]` over the rest, or it was refused.

    `move` is set once the move is whole. `pulse` lists the squares that a refusal points to.
    """

    def __init__(self, refusal: str = "", pulse: "list[int] | None" = None) -> None:
        self.refusal = refusal
        self.pulse = pulse or []
        self.hops: list[int] = []
        self.captured: list[int] = []
        self.move: Any = None


class Habit:
    """The landings that a chain made by itself, which people often go on to tap anyway."""

    def __init__(self) -> None:
        self._landings: list[int] = []
        self._since = 0.0

    def expect(self, landings: list[int], now: float) -> None:
        self._landings, self._since = landings, now

    def swallows(self, square: int, now: float) -> bool:
        swallowed = square in self._landings and now - self._since < HABIT_MILLISECONDS
        self.expect(self._landings[self._landings.index(square) + 1 :] if swallowed else [], now)
        return swallowed


class Entry:
    """`path` is the piece picked up and its landings so far. `wanted` is a tapped destination."""

    def __init__(self, board: "Any", preferences: "Any") -> None:
        self.moves = board["moves"]
        self.preferences = preferences
        self.path: list[int] = []
        self.wanted = 0
        self._blocked: str = board["blocked"]
        self._turn = board["fen"][0]
        self._pieces = read_pieces(board["fen"])
        self._just_picked = False

    @property
    def mid_chain(self) -> bool:
        return len(self.path) > 1

    def options(self) -> "list[Any]":
        return [move for move in self.moves if move["path"][: len(self.path)] == self.path]

    def landings(self) -> list[int]:
        """Where the piece that is picked up can go next."""
        return self._next_squares(self.options()) if self.path else []

    def jumpers(self) -> list[int]:
        return sorted({move["path"][0] for move in self.moves if move["captured"]})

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
            return Response(self._blocked)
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

    def drop(self, square: int) -> Response:
        """The held piece was let go over another square."""
        self._just_picked = False
        if square != OFF_BOARD:
            return self._head_for(square)
        if not self.mid_chain:
            self.put_back()
        return Response()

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
        if move["path"] == self.path:
            response.move = move
        return response

    def _reaching(self, square: int) -> "list[Any]":
        return [move for move in self.options() if square in move["path"][len(self.path) or 1 :]]

    def _next_squares(self, moves: "list[Any]") -> list[int]:
        made = len(self.path)
        return sorted({move["path"][made] for move in moves if len(move["path"]) > made})

    def _refuse(self, square: int) -> Response:
        if self.mid_chain:
            return Response("Finish the jump with this piece", self.landings())
        origin = self.path[0] if self.path else 0
        self.put_back()
        piece = self._pieces.get(square, "")
        if piece and piece[0] != self._turn and not origin:
            return Response("It’s " + self.preferences["names"][self._turn] + "’s turn")
        if origin and square != LIGHT_SQUARE and not piece and self._backwards(origin, square):
            return Response("Men go forward only")
        if self.jumpers():
            return Response("A jump is due: you must take it", self.jumpers())
        if piece:
            return Response("That piece is blocked" if piece[0] == self._turn else "No room there")
        return Response("Move one square diagonally" if origin else "")

    def _backwards(self, origin: int, square: int) -> bool:
        rows_down = cell(square, False)[1] - cell(origin, False)[1]
        piece = self._pieces[origin]
        return (piece == "B" and rows_down < 0) or (piece == "W" and rows_down > 0)
