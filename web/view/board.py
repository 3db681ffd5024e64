"""The board's state over time: the move being entered, and the moves being shown.

Everything that touches the page goes through a `Surface`, so this runs under pytest too.
"""

from view.double_tap import WITHIN_MILLISECONDS
from view.drawing import Picture, board_layers
from view.entry import Habit, MoveEntry, Response
from view.geometry import CELL
from view.timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from view.surface import Surface

OWN_HOP = 190
SHOWN_HOP = 340
BETWEEN_HOPS = 110
BACKWARD_HOP = 130
BEFORE_REPLAY = 450
_WHAT_MATTERS = ("ticket", "moves", "flipped", "names")
_CONFIRM = "Confirm or cancel your move"


class BoardView:
    """Enters and shows moves.

    `send_move(ticket, path)` and `send_pick(square)` tell the app what the player did.
    `send_refused(rule)` tells it of a move that a house rule would have allowed.
    """

    def __init__(
        self,
        surface: "Surface",
        screen: "Any",
        send_move: "Callable[[str, list[int]], None]",
        send_pick: "Callable[[int], None]",
        send_refused: "Callable[[str], None]",
    ) -> None:
        self.timeline = Timeline(surface.set_timer)
        self.focus = 0
        self.waiting_text = "Not your turn"
        self._surface = surface
        self._send_move = send_move
        self._send_pick = send_pick
        self._send_refused = send_refused
        self._habit = Habit()
        self._tapped, self._tapped_at, self._again = 0, 0.0, False
        self._unconfirmed: Any = None
        self._coming: Any = None
        self._preferences = screen["preferences"]
        self.board: Any = screen["board"]
        self.picture = Picture(self.board)
        self.entry = self._pressed = MoveEntry(self.board, self._preferences)

    def draw(self) -> None:
        focus = self.focus or (11 if self.board["flipped"] else 22)
        layers = board_layers(self.board, self.picture, self.entry, focus)
        self._surface.draw(layers, self.picture.fen, self.picture.grid.mirrored)
        self._surface.prompt(self._prompt())

    def _prompt(self) -> str:
        """What to say in place of the app's status, which knows nothing of a move half made."""
        if self._unconfirmed:
            return _CONFIRM
        return (
            "Keep jumping: choose where to land"
            if self.entry.mid_chain and self.entry.landings()
            else ""
        )

    def lead_up(self, screen: "Any", motion: "list[Any]", replay: bool) -> "Iterator[float]":
        """For the timeline: the app's moves. Call `show` after them, even if they fail."""
        self._preferences = self.entry.preferences = screen["preferences"]
        if replay and motion:
            # The last board may have lain another way, or named its squares by other rules.
            self._adopt(_still(screen["board"], motion[0]["before"], None))
            yield BEFORE_REPLAY
        for step in motion:
            if step["before"] == self.board["fen"]:
                self._coming = screen["board"]
                yield from self._show_step(step)
            self._surface.announce(step["say"])

    def show(self, board: "Any") -> None:
        """`board` is None on a screen that has none."""
        self._coming = None
        if not board:
            self.block("")
        elif all(board.get(name) == self.board.get(name) for name in _WHAT_MATTERS):
            # Nothing that matters has changed: leave the piece in the hand.
            self.board = self.entry.board = board
            self.draw()
        else:
            self._adopt(board)

    def block(self, why: str) -> None:
        self._adopt(_still(self.board, self.board["fen"], self.board["last"], why))

    def show_unanswered(self, path: list[int]) -> None:
        """Show a move that was made before the page was last closed."""
        for move in self.board["moves"]:
            if move["path"] == path:
                self._adopt(_still(self.board, move["after"], move, self.waiting_text))

    def press(self, square: int, now: float) -> str:
        """Returns "hold" if a piece can now be dragged, "tap" to wait for the release, or ""."""
        mine = any(move["path"][0] == square for move in self.entry.moves)
        # The second half of a double tap does nothing, unless it goes on to drag the piece.
        self._again = square == self._tapped and now - self._tapped_at < WITHIN_MILLISECONDS
        if self._again and (self.timeline.busy or not (mine or square in self.entry.path)):
            return ""
        moves = self.entry.reaches(square) and not mine
        mover = self.board["fen"][0] if moves else ""
        if self._habit.explains(square, mover, now) and (self.timeline.busy or not mine):
            if moves and not self.timeline.busy:
                self._surface.refuse("That jump finished by itself", [])
            return ""
        coming = self._coming
        if coming and not any(move["path"][0] == square for move in coming["moves"]):
            self._surface.refuse(coming["blocked"] if not coming["moves"] else "One moment", [])
            return ""
        self.timeline.finish()
        self._surface.hide_refusal()
        if self._unconfirmed:
            self._surface.refuse(_CONFIRM, [])
            return ""
        self._pressed = self.entry
        holding = self.entry.grab(square)
        self.draw()
        return "hold" if holding else "tap"

    def lift(self) -> None:
        self.picture.held = self.entry.path[-1] if self.entry.path else 0
        self.draw()

    def release(self, kind: str, square: int, now: float) -> None:
        """`kind` is "tap", "drop", "swipe", or "nothing" for a gesture that was cut short."""
        self.picture.held = 0
        if self.board["picking"]:
            if kind == "tap" and square > 0:
                self._tapped, self._tapped_at = square, now
                self._send_pick(square)
        elif self.entry is not self._pressed:
            pass  # The board changed under the finger, and may be half way through a move.
        elif kind == "tap" and not self._again:
            self._tapped, self._tapped_at = square, now
            self._respond(self.entry.tap(square), square, False, now)
        elif kind == "swipe":
            self._respond(self.entry.swipe(square), square, False, now)
        elif kind == "drop" and self.entry.path:
            self._respond(self.entry.drop(square), square, True, now)
        else:
            self.draw()

    def put_back(self) -> bool:
        """Give up the move being entered. Says whether there was one."""
        self.timeline.finish()
        entering = bool(self.entry.path or self.entry.wanted or self._unconfirmed)
        if entering:
            self._adopt(self.board)
        return entering

    def confirm(self) -> None:
        self.timeline.finish()
        if self._unconfirmed:
            move, ticket = self._unconfirmed, self.board["ticket"]
            self._adopt(_still(self.board, move["after"], move, self.waiting_text))
            self._send_move(ticket, move["path"])

    def _adopt(self, board: "Any") -> None:
        self.board = board
        self.picture = Picture(board)
        self.entry = MoveEntry(board, self._preferences)
        self._unconfirmed = None
        self._surface.ask_to_confirm(False)
        self.draw()

    def _respond(self, response: Response, square: int, dropped: bool, now: float) -> None:
        if response.hops:
            unasked = [each for each in response.hops[1:] if each != square]
            self._habit.expect(unasked, self.board["fen"][0], now)
            ticket, move = self.board["ticket"], response.move
            sending = move and not self._preferences["confirm_moves"]
            self.timeline.add(self._show_entered(response, dropped and square == response.hops[1]))
            if sending:
                self._send_move(ticket, move["path"])
            return
        if not self.entry.mid_chain:
            self.picture = Picture(self.board)
        self.draw()
        if response.refusal:
            self._surface.refuse(response.refusal, response.pulse)
            rule = self.board["refusals"]["house_rules"].get(response.refusal)
            if rule:
                self._send_refused(rule)
        elif self.entry.path:
            self._announce_landings("Picked up")

    def _announce_landings(self, lead: str) -> None:
        name = self.picture.grid.name
        landings = " or ".join([name(each) for each in self.entry.landings()])
        self._surface.announce(f"{lead} {name(self.entry.path[-1])}. It can go to {landings}.")

    def _show_entered(self, response: Response, dropped: bool) -> "Iterator[float]":
        for index in range(len(response.hops) - 1):
            length = 0 if dropped and index == 0 else OWN_HOP
            yield from self._hop(response.hops, response.captured, index, length)
            self._crown(response.hops[index + 1], response.crowns)
        move = response.move
        self.picture.moving = 0
        if not move:
            self.draw()
            self._announce_landings("Jumped to")
        elif self._preferences["confirm_moves"]:
            self._unconfirmed = move
            self.draw()
            self._surface.ask_to_confirm(True)
        else:
            self._land(move, move)

    def _show_step(self, step: "Any") -> "Iterator[float]":
        backwards = step.get("backwards")
        self._adopt(_still(self.board, step["before"], None))
        for index in range(len(step["path"]) - 1):
            if index and not backwards:
                yield BETWEEN_HOPS * self._preferences["pace"]
            length = BACKWARD_HOP if backwards else SHOWN_HOP
            yield from self._hop(step["path"], step["captured"], index, length)
            self._crown(step["path"][index + 1], step["crowns"])
        self._land(step, None if backwards else step)

    def _hop(
        self, path: list[int], captured: list[int], index: int, length: float
    ) -> "Iterator[float]":
        picture, (origin, landing) = self.picture, path[index : index + 2]
        picture.pieces[landing] = picture.pieces.pop(origin)
        picture.jumped += captured[index : index + 1]
        picture.moving, picture.last = landing, None
        if self.timeline.hurrying:
            return
        self.draw()
        start, end = picture.grid.centre(origin), picture.grid.centre(landing)
        # A flying king takes longer, though not in proportion.
        length *= self._preferences["pace"] * max(1, abs(end[0] - start[0]) / (2 * CELL)) ** 0.5
        self._surface.slide(start, end, length, bool(captured))
        yield length
        self._surface.sound("jump" if captured else "move")

    def _crown(self, landing: int, crowning_square: int) -> None:
        """Under some rules a man is crowned half way through a capture."""
        pieces = self.picture.pieces
        if landing == crowning_square and not pieces[landing][1:]:
            pieces[landing] += "K"
            if not self.timeline.hurrying:
                self._surface.sound("crown")
                self._surface.crown(self.picture.grid.centre(landing))

    def _land(self, move: "Any", trail: "Any") -> None:
        """Only now do the pieces that were jumped leave the board."""
        grid, pieces = self.picture.grid, self.picture.pieces
        taken = [(grid.centre(square), pieces[square]) for square in self.picture.jumped]
        if taken and not self.timeline.hurrying:
            by_bottom = taken[0][1].startswith("W") == grid.flipped
            self._surface.capture(taken, by_bottom, self._preferences["pace"])
        self._adopt(_still(self.board, move["after"], trail, self.waiting_text))


def untouched_layers(screen: "Any") -> "list[Any]":
    """The board as the build paints it into index.html."""
    board = screen["board"]
    return board_layers(board, Picture(board), MoveEntry(board, screen["preferences"]), 0)


def _still(board: "Any", fen: str, last: "Any", blocked: str = "") -> "Any":
    """A board that takes no move, to stand until the app's next one."""
    still = dict(board)
    still.update({"fen": fen, "last": last, "blocked": blocked, "ticket": ""})
    still.update({"moves": [], "due": [], "marks": [], "arrows": []})
    return still
