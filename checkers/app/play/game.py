"""The game in progress: against the computer, or between two people on one device."""

from functools import partial

from checkers.app.core.host import Waiting
from checkers.app.core.saves import Slot
from checkers.app.core.settings import LAST_VISIT, SETTINGS
from checkers.app.core.tasks import REDRAW, Pause, Task
from checkers.app.game_screen.chooser import choose_game
from checkers.app.game_screen.plates import plate
from checkers.app.game_screen.player_names import name_fields
from checkers.app.game_screen.starting import TWO_PLAYERS, last_terms, opposing_seat, usual_match
from checkers.app.games.match import Kind, Match, Player, Seat, Terms
from checkers.app.games.naming import match_score, seat_name, unusual_terms
from checkers.app.games.stores import COMPUTER_GAME, TWO_PLAYER_GAME, last_opponent
from checkers.app.play.next_games import next_steps, play_other_side
from checkers.app.play.offers import RULES_OFFER, lost_a_piece, offer_rules, offer_warnings
from checkers.app.play.reward import practice_note, reward
from checkers.app.play.timed import TimedMatchScreen
from checkers.app.play.turning_point import TurningPoint
from checkers.app.progress.career import Career, read_career
from checkers.app.progress.scoring import counts, is_rated, record, strike_from_record
from checkers.app.routes import learn, play, today
from checkers.app.ui.layers import Page, link, open_dialog
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, control, glyph, menu_row, status
from checkers.engine import Level
from checkers.engine.opponents.remarks import parting_remark, remarks
from checkers.rules import Game, Move, Outcome, Reason, Result, Side

_LONG_THINK = "long think"


class GameScreen(TimedMatchScreen):
    live_while_loading = True
    remark: str
    career: Career | None
    turning_point: TurningPoint | None
    thinking_long: bool
    just_resigned: bool
    offers_warnings: bool

    @property
    def slot(self) -> Slot[Match | None]:
        return COMPUTER_GAME if self.route == play.ComputerGame() else TWO_PLAYER_GAME

    def load(self) -> None:
        self.just_resigned = False
        self.show(self.app.saves[self.slot] or self._first_match())

    def _first_match(self) -> Match:
        app, against_computer = self.app, self.slot is COMPUTER_GAME
        opponent = opposing_seat(last_opponent(app) if against_computer else TWO_PLAYERS)
        terms = last_terms(app, opponent)
        side = app.settings.side_under(terms.rules) if against_computer else terms.rules.first
        return usual_match(app, opponent, side, terms)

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
        self.thinking_long = self.offers_warnings = False
        if match.you and self.to_move is Player.PERSON and lost_a_piece(self.game):
            self.start(self._offer_warnings())
        self.stop(_LONG_THINK)
        if self.to_move is Player.COMPUTER and self.thinking_seconds() > 1:
            self.start(self._offer_move_now(), _LONG_THINK)

    def _offer_warnings(self) -> Task:
        if self.can_be_warned and not self.app.settings.warnings:
            self.offers_warnings = yield from offer_warnings(self.app, self.match)

    def accept_warnings(self) -> None:
        self.offers_warnings = False
        self.app.saves[SETTINGS] = self.app.settings._replace(warnings=True)
        self.app.device.toast("The coach is watching. A warning counts as a hint")

    def thinking_seconds(self) -> int:
        timed = self.match.opponent.name == Level.SHARP and not self.match.clocks
        return self.app.settings.sharp_seconds if timed else 1

    def _offer_move_now(self) -> Task:
        """Not in the first second, so that Sharp never plays below its rating."""
        yield Pause(1000)
        self.thinking_long = True

    def status(self) -> Node:
        if self.match.outcome and (score := match_score(self.app, self.match)):
            return status(self.outcome_words(self.match.outcome)[0], score)
        if self.stalled or not self.thinking_long:
            return super().status()
        return h("div.long-think", super().status(), button("Move now", self.app.engine.move_now))

    def _sum_up(self) -> Task:
        if counts(self.match):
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
        self.just_resigned = outcome.reason is Reason.RESIGNATION

    def undo(self) -> None:
        """A result that counts stands, and what follows is a second try. A resignation alone can
        be taken back, until the player leaves this screen.
        """
        if self.match.outcome and self.just_resigned:
            strike_from_record(self.app, self.match)
        elif self.match.outcome and counts(self.match):
            again = self.match.second_try(self.app.new_id())
            self.match = again._replace(first_half_id=self.match.open_ballot)
        self.just_resigned = False
        super().undo()

    def refused(self, house_rule: str) -> Waiting[None]:
        return offer_rules(self.app, self.match, house_rule)

    def leave(self) -> None:
        super().leave()
        self.app.notices.withdraw(RULES_OFFER)

    def cost_of_resigning(self, side: Side) -> str:
        cost = super().cost_of_resigning(side)
        return f"{cost} It counts as a rated loss." if is_rated(self.match, Result.LOSS) else cost

    def _remark(self) -> str:
        """It stays from the move that prompted it until the player's next."""
        match, you = self.match, self.match.you
        if match.outcome or not (you and self.app.settings.remarks):
            return ""
        last_move = self.plies_after_undo()
        said = remarks(match.opponent.name, self.game, you)
        return said.get(last_move, "") if last_move >= match.preset else ""

    def choose_new_game(self) -> None:
        choose_game(self.app, self.match.opponent.name if self.match.you else TWO_PLAYERS)

    def _names_dialog(self) -> Page:
        names = {side: self.match.seat(side).name for side in Side}
        done = button("Done", self.app.navigator.close_all, kind="primary")
        return Page("Names", name_fields(self.app, names, self._rename), done)

    def _rename(self, side: Side, name: str) -> None:
        match, seat = self.match, Seat(name=name)
        self.match = (
            match._replace(black=seat) if side is Side.BLACK else match._replace(white=seat)
        )
        self.keep(self.match)
        if match.outcome:
            record(self.app, self.match)

    def bottom(self) -> Side:
        turning = self.match.you is None and self.app.settings.turn_board
        return self.game.position.turn if turning else self.match.bottom

    def plate(self, side: Side) -> Node:
        # The player across the table cannot read the status line.
        across = not (self.match.you or side is self.bottom() or self.app.settings.turn_board)
        on_move = self.to_move is not None and self.game.position.turn is side
        return plate(
            self.game,
            side,
            *seat_name(self.app, self.match, side),
            turn="Your turn" if across and on_move else "",
            upside_down=across,
            picture=self.face(side),
            remark="" if side is self.match.you else self.remark,
            clock=self.clock_face(side),
        )

    def header(self) -> Child:
        """The way into Today. It has a dot until the day's plan is finished."""
        done = self.app.saves[LAST_VISIT].plan_finished == self.app.clock.today
        return h(
            "button.daily-chip",
            h("span", glyph("calendar"), "Daily"),
            type="button",
            click=link(self.app, today.Today()),
            aria_label="Daily challenges, all done today" if done else "Daily challenges",
            class_="done" if done else None,
            key="daily",
        )

    def turn_note(self) -> str:
        match, plies = self.match, len(self.game.moves)
        if match.kind is Kind.BALLOT and plies <= match.preset + 1:
            return f"Opening: {' '.join(map(str, self.game.moves[: match.preset]))}"
        if plies < 2 and match.you and match.kind is Kind.STANDARD:
            return "Tap a piece, then a square."
        return super().turn_note()

    def extras(self) -> Child:
        match = self.match
        # The clocks are in plain view.
        notes = unusual_terms(self.app, match._replace(clocks=None))
        if match.you and match.kind is Kind.RETRY:
            notes.append(practice_note(match))
        elif match.you and match.terms != Terms():
            notes.append("Unrated")
        offer = self.offers_warnings and button(
            "Warn me before I lose a piece", self.accept_warnings, kind="quiet to-lessons"
        )
        if notes or offer:
            return bool(notes) and h("p.rules-in-force", " · ".join(notes)), offer
        first_visit = self.slot is COMPUTER_GAME and self.app.saves[COMPUTER_GAME] is None
        lessons = link(self.app, learn.Lesson())
        return first_visit and button(
            "New to checkers? Learn by playing", lessons, icon="book", kind="quiet to-lessons"
        )

    def controls(self) -> list[Child]:
        return [*super().controls(), control("New game", "plus", self.choose_new_game)]

    def menu(self) -> Child:
        other_side = menu_row(
            "Play the other side", "flip", partial(play_other_side, self.app, self.match)
        )
        rename = partial(open_dialog, self.app, self._names_dialog)
        names = not self.match.you and menu_row("Names", "edit", rename)
        return super().menu(), bool(self.match.open_ballot) and other_side, names

    def result_emblem(self) -> Child:
        """The opponent's face and its last word, since a phone hides its plate for the result."""
        match, face = self.match, super().result_emblem()
        if not (match.you and match.outcome and self.app.settings.remarks):
            return face
        said = parting_remark(match.opponent.name, match.outcome, match.you)
        return h("p.parting", face, h("q.remark", said, data_say=True))

    def result_words(self, outcome: Outcome) -> tuple[str, str]:
        """A board with one side's pieces gone explains itself."""
        headline, reason = self.outcome_words(outcome)
        return headline, "" if outcome.reason is Reason.NO_PIECES else reason

    def result_note(self) -> Child:
        turned = self.turning_point.words() if self.turning_point else ""
        return reward(self.app, self.match, self.career), bool(turned) and h("p", turned)

    def next_steps(self) -> Child:
        turned = self.turning_point and self.turning_point.move_number
        look_back = button(f"See move {turned}" if turned else "Review", self.review, key="review")
        return next_steps(self.app, self.match, self.career, look_back)
