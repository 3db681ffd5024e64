"""The game in progress: against the computer, or between two people on one device."""

from functools import partial

from checkers.app.core.saves import Slot
from checkers.app.core.settings import SETTINGS
from checkers.app.core.tasks import REDRAW, Pause, Task
from checkers.app.game_screen.plates import plate
from checkers.app.game_screen.starting import (
    TWO_PLAYERS,
    new_match,
    opposing_seat,
    start_match,
    usual_match,
)
from checkers.app.games.match import Kind, Match, Player, Seat
from checkers.app.games.naming import house_rule_names, opponent_in, seat_name
from checkers.app.games.stores import COMPUTER_GAME, TWO_PLAYER_GAME, last_opponent
from checkers.app.play.aftermath import parting, suggested_opponent, summary
from checkers.app.play.new_game import NewGameDialog
from checkers.app.play.timed import TimedMatchScreen
from checkers.app.play.turning_point import TurningPoint
from checkers.app.progress.career import Career, is_rated, read_career, scorecard_of
from checkers.app.progress.crowns import crowns
from checkers.app.routes import learn, play, today
from checkers.app.saved.daily import ATTEMPT
from checkers.app.saved.results import RESULTS
from checkers.app.ui.layers import link
from checkers.app.ui.portraits import portrait
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, control, glyph, menu_row
from checkers.engine import Level
from checkers.engine.opponents.remarks import remarks
from checkers.engine.opponents.roster import Opponent
from checkers.rules import Game, Move, Outcome, Side

_LONG_THINK = "long think"


class GameScreen(TimedMatchScreen):
    live_while_loading = True
    remark: str
    career: Career | None
    turning_point: TurningPoint | None
    thinking_long: bool

    @property
    def slot(self) -> Slot[Match | None]:
        return COMPUTER_GAME if self.route == play.ComputerGame() else TWO_PLAYER_GAME

    def load(self) -> None:
        app = self.app
        if match := app.saves[self.slot]:
            self.show(match)
        elif self.slot is COMPUTER_GAME:
            self.show(new_match(app, opposing_seat(last_opponent(app)), app.settings.side))
        else:
            self.show(new_match(app, Seat(), Side.BLACK))

    def keep(self, match: Match) -> None:
        self.app.saves[self.slot] = match

    def show(self, match: Match, game: Game | None = None) -> None:
        super().show(match, game)
        self.remark, self.career = self._remark(), None
        self.turning_point = (
            TurningPoint(self.app, match) if TurningPoint.is_sought(match) else None
        )
        if match.outcome:
            self.start(self._sum_up())
        self.thinking_long = False
        self.stop(_LONG_THINK)
        if self.to_move is Player.COMPUTER and self.thinking_seconds() > 1:
            self.start(self._offer_move_now(), _LONG_THINK)

    def thinking_seconds(self) -> int:
        timed = self.match.opponent.name == Level.SHARP and not self.match.clocks
        return self.app.settings.sharp_seconds if timed else 1

    def _offer_move_now(self) -> Task:
        """Not in the first second, so that Sharp never plays below its rating."""
        yield Pause(1000)
        self.thinking_long = True

    def status(self) -> Node:
        if not self.thinking_long:
            return super().status()
        return h("div.long-think", super().status(), button("Move now", self.app.engine.move_now))

    def _sum_up(self) -> Task:
        if scorecard_of(self.match):
            self.career = yield from read_career(self.app)
            yield REDRAW
        if self.turning_point:
            yield from self.turning_point.find()

    def play(self, move: Move) -> None:
        before = self.remark
        super().play(move)
        if self.remark not in ("", before):
            self.app.device.announce(f"{self.opponent_name} says: {self.remark}")

    def finish(self, outcome: Outcome) -> None:
        super().finish(outcome)
        if result := scorecard_of(self.match):
            # An earlier ending of this game may have earned more, and crowns are never taken away.
            self.match = self.match._replace(crowns=max(self.match.crowns, result.crowns))
            if result.rating is not None:
                self.match = self.match._replace(rated_as=result.result)
            self.keep(self.match)
            result = result._replace(crowns=self.match.crowns)
            self.app.database.put(RESULTS, self.match.id, result)

    def cost_of_resigning(self, side: Side) -> str:
        cost = super().cost_of_resigning(side)
        return f"{cost} It counts as a rated loss." if is_rated(self.match, "loss") else cost

    def _remark(self) -> str:
        """It stays from the move that prompted it until the player's next."""
        match, you = self.match, self.match.you
        if match.outcome or not (you and self.opponent_name and self.app.settings.remarks):
            return ""
        last_move = self.plies_after_undo()
        said = remarks(match.opponent.name, self.game, you)
        return said.get(last_move, "") if last_move >= match.preset else ""

    def choose_new_game(self) -> None:
        chosen = self.match.opponent.name if self.match.you else TWO_PLAYERS
        self.app.navigator.open(NewGameDialog(self.app, chosen))

    def play_again(self) -> None:
        self._start_usual_game(self.match.opponent)

    def play_next(self, opponent: Opponent) -> None:
        self.app.saves[SETTINGS] = self.app.settings._replace(level=opponent.id)
        self._start_usual_game(opposing_seat(opponent.id))

    def _start_usual_game(self, opponent: Seat) -> None:
        side = self.app.settings.side if self.match.you else Side.BLACK
        start_match(self.app, usual_match(self.app, opponent, side, self.match.house_rules))

    def try_again(self) -> None:
        match, given = self.match, self.game.copy(self.match.preset)
        start_match(self.app, new_match(self.app, match.opponent, match.bottom, given, match.kind))

    def play_other_side(self) -> None:
        match, ballot = self.match, self.game.copy(self.match.preset)
        other = new_match(self.app, match.opponent, match.bottom.other, ballot, Kind.BALLOT)
        start_match(self.app, other._replace(first_half=match.result))

    @property
    def _has_other_side(self) -> bool:
        return self.match.kind is Kind.BALLOT and self.match.first_half is None

    def bottom(self) -> Side:
        turning = self.match.you is None and self.app.settings.turn_board
        return self.game.position.turn if turning else self.match.bottom

    def plate(self, side: Side) -> Node:
        opponent = opponent_in(self.match.seat(side))
        # The player across the table cannot read the status line.
        across = not (self.match.you or side is self.bottom() or self.app.settings.turn_board)
        on_move = self.to_move is not None and self.game.position.turn is side
        return plate(
            self.game,
            side,
            *seat_name(self.app, self.match, side),
            turn="Your turn" if across and on_move else "",
            upside_down=across,
            picture=opponent and portrait(opponent.id),
            remark=self.remark if opponent else "",
            clock=self.clock_face(side),
        )

    def header(self) -> Child:
        """The way into Today. It stands out until the day has been played."""
        attempt = self.app.saves[ATTEMPT]
        done = attempt is not None and attempt.finished_on == self.app.clock.today
        return h(
            "button.daily-chip",
            h("span", glyph("check" if done else "calendar"), "Daily"),
            type="button",
            click=link(self.app, today.Today()),
            aria_label="Daily challenges, played today" if done else "Daily challenges",
            class_="done" if done else None,
            key="daily",
        )

    def turn_note(self) -> str:
        match, plies = self.match, len(self.game.moves)
        if match.kind is Kind.BALLOT and plies <= match.preset + 1:
            return f"Opening: {' '.join(map(str, self.game.moves[: match.preset]))}"
        if plies < 2 and match.you and match.kind is Kind.STANDARD:
            return "Tap a piece, then a square, or drag it."
        return super().turn_note()

    def extras(self) -> Child:
        if rules := house_rule_names(self.app, self.match):
            # A phone has room for two. The third would be the clocks, which are in plain view.
            return h("p.rules-in-force", " · ".join([*rules[:2], "Unrated"]))
        first_visit = self.slot is COMPUTER_GAME and self.app.saves[COMPUTER_GAME] is None
        lessons = link(self.app, learn.Lesson())
        return first_visit and button(
            "New to checkers? Learn by playing", lessons, kind="quiet to-lessons"
        )

    def controls(self) -> list[Child]:
        return [*super().controls(), control("New game", "plus", self.choose_new_game)]

    def menu(self) -> Child:
        other_side = menu_row("Play the other side", "flip", self.play_other_side)
        ladder = menu_row("All opponents", "crown", link(self.app, play.Ladder()))
        return super().menu(), self._has_other_side and other_side, self.match.you and ladder

    def result_emblem(self) -> Child:
        result = scorecard_of(self.match)
        return crowns(result.crowns) if result and result.crowns else None

    def result_note(self) -> Child:
        turned = h("p", self.turning_point.words()) if self.turning_point else None
        return parting(self.app, self.match), summary(self.app, self.match, self.career), turned

    def _look_back(self) -> Node:
        if not self.can_review:
            return button("Moves", self.view_moves)
        if (point := self.turning_point) and point.ply is not None:
            label = f"See move {point.move_number}"
            return button(label, partial(self._retry_moment, point.ply), key="look-back")
        return button("Review", self.review, key="look-back")

    def _retry_moment(self, ply: int) -> None:
        self.app.navigator.go(learn.Review(self.reference(), ply, asking=True))

    def next_steps(self) -> Child:
        """The best step, and then the next best. Review is in the control bar too."""
        match, look_back = self.match, self._look_back()
        if self._has_other_side:
            return button("Play the other side", self.play_other_side, kind="primary"), look_back
        if match.kind in (Kind.RETRY, Kind.SET_UP):
            return button("Try again", self.try_again, kind="primary"), look_back
        if suggested := suggested_opponent(match, self.career):
            label = f"{'Next:' if match.result == 'win' else 'Try'} {suggested.name}"
            onward = button(label, partial(self.play_next, suggested), kind="primary")
            return onward, button("Play again", self.play_again)
        return button("Play again", self.play_again, kind="primary"), look_back
