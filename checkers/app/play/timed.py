"""A match that may have clocks. They run from the first move, and only while it is in view."""

from checkers.app.core.routes import Route
from checkers.app.core.tasks import Pause, Task
from checkers.app.game_screen.screen import MatchScreen
from checkers.app.games.clocks import SECOND
from checkers.app.games.match import Match
from checkers.app.ui.tree import Child, h
from checkers.rules import Game, Move, Outcome, Reason, Side

_TICKING = "clock"
_LOW_TIME = 20 * SECOND
# Ticks come each second. A longer gap means that the device slept, or that its time was set.
_LONGEST_GAP = 5 * SECOND


class TimedMatchScreen(MatchScreen[Route]):
    """Runs a match's clocks. Each tick is stored, so a reload finds them where they stood."""

    _in_view = True
    _running_since: int | None = None

    def show(self, match: Match, game: Game | None = None) -> None:
        super().show(match, game)
        self._start_clock()

    def play(self, move: Move) -> None:
        if not self._charge():
            return
        if clocks := self.match.clocks:
            self.match = self.match._replace(clocks=clocks.after_move(self.game.position.turn))
        super().play(move)

    @property
    def can_undo(self) -> bool:
        out_of_time = self.match.outcome is not None and self.match.outcome.reason is Reason.TIME
        return super().can_undo and not out_of_time

    def undo(self) -> None:
        if not self._charge():
            return
        if (clocks := self.match.clocks) and not self.match.declared:
            for position in self.game.positions[self.plies_after_undo() : -1]:
                clocks = clocks.before_move(position.turn)
            self.match = self.match._replace(clocks=clocks)
        super().undo()

    def hide(self) -> None:
        self._charge()
        self._in_view = False
        self._start_clock()

    def wake(self) -> None:
        self._charge()
        self._in_view = True
        super().wake()
        self._start_clock()

    def stall(self) -> None:
        super().stall()
        self._start_clock()

    def leave(self) -> None:
        self._charge()
        # If the page is hidden now, another screen hears it wake.
        self._running_since, self._in_view = None, True

    def clock_face(self, side: Side) -> Child:
        if not (clocks := self.match.clocks):
            return None
        running = self._running_since is not None and self.game.position.turn is side
        low = clocks.left(side) <= _LOW_TIME
        states = " ".join(state for state, on in (("running", running), ("low", low)) if on)
        return h("span.clock", clocks.reading(side), role="timer", class_=states, key="clock")

    def _start_clock(self) -> None:
        match = self.match
        self.stop(_TICKING)
        self._running_since = None
        if match.clocks and self._in_view and match.under_way and not self.stalled:
            self._running_since = self.app.clock.now
            self.start(self._tick(), _TICKING)

    def _tick(self) -> Task:
        while clocks := self.match.clocks:
            yield Pause(clocks.left(self.game.position.turn) % SECOND or SECOND)
            self._charge()

    def _charge(self) -> bool:
        """Take the time since the last call off the running clock. False if that ends the game."""
        clocks, now, side = self.match.clocks, self.app.clock.now, self.game.position.turn
        if clocks is None or self._running_since is None:
            return True
        clocks = clocks.after_spending(side, min(max(now - self._running_since, 0), _LONGEST_GAP))
        self._running_since = now
        self.match = self.match._replace(clocks=clocks)
        self.keep(self.match)
        if not clocks.left(side):
            self.declare(Outcome(side.other, Reason.TIME))
        return clocks.left(side) > 0
