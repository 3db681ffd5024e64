"""Playing a day's opening."""

from datetime import date
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.routes import Route
from checkers.app.core.tasks import Pause, Task
from checkers.app.game_screen.plates import plate
from checkers.app.game_screen.screen import MatchScreen
from checkers.app.game_screen.turn_status import turn_status
from checkers.app.games.match import Match, Player
from checkers.app.games.stores import FINISHED
from checkers.app.progress.days import keep_day, keep_streak, read_day, read_friends
from checkers.app.routes.today import DailyOpening, DailyResult, Shown, Today, TodaysThree
from checkers.app.today import words
from checkers.app.today.games import RESIGNED, dated_match, match_of, medal_for
from checkers.app.today.pictures import medal
from checkers.app.ui.dates import long_date, short_date
from checkers.app.ui.dialogs import confirm
from checkers.app.ui.layers import Dialog, Page, link
from checkers.app.ui.move_list import move_list
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, control, diagram, menu_row, plural, status
from checkers.daily.benchmarks import benchmark_of
from checkers.daily.history import Day, Friend, Try
from checkers.daily.opponent import opponent
from checkers.daily.replay import encode, replay
from checkers.daily.schedule import challenge_on
from checkers.daily.scoring import OPENING_PLIES, PLAYER, moves_made, result_of
from checkers.rules import Game, IllegalMoveError, Move, Outcome, Side
from checkers.work import Work

NEW_DAY = "new day"


class DailyOpeningScreen(MatchScreen[DailyOpening]):
    """Plays a try at a day's opening. `played` is None until the player's first move.

    A stored try always includes the computer's reply, even before the board has shown it.
    """

    title = "Daily Opening"
    day: date
    record: Day
    played: Try | None
    challengers: tuple[Friend, ...]

    def load(self) -> Waiting[None]:
        app, today = self.app, self.app.clock.today
        self.day, self.opened_on = self.route.day or today, today
        self.record = yield from read_day(app, self.day)
        if self.day > today and not self.record.tries:
            raise RefusalError(f"The challenge of {long_date(self.day)} is still to come.")
        self.challengers = yield from read_friends(app, self.day)
        self.challenge = challenge_on(self.day)
        if self.day == today:
            app.notices.withdraw(NEW_DAY)
        if played := self._try_to_show():
            yield from self._resume(played)
        else:
            self.set_up()
        self.start(self._await_midnight(), "midnight")

    def _try_to_show(self) -> Try | None:
        first, practice, shown = self.record.first, self.record.practice, self.route.shown
        if first and (first.result is None or shown is Shown.FIRST):
            return first
        if shown is Shown.NEW:
            return practice if practice and practice.result is None else None
        return practice or first or self.record.best_practice

    def _resume(self, played: Try) -> Waiting[None]:
        try:
            game = replay(self.challenge, played.code)
        except IllegalMoveError:
            self.app.notices.show("damaged try", f"The moves of {long_date(self.day)} are damaged.")
            game = Game(moves=self.challenge.opening)
        if played.result is None and (game.outcome() or not moves_made(game)):
            played = played._replace(result=result_of(game))
            self._store(played, game)
        self._follow(played)
        self.show((yield from dated_match(self.app, played, game)), game)

    def set_up(self) -> None:
        """Clear the board for a new try, and show the opening being played."""
        self.played = None
        if self.record.tries:
            self.route = DailyOpening(self.day, Shown.NEW)
        game = Game(moves=self.challenge.opening)
        self.show(match_of(Try(self.day, self.practice, 0), game, self.app.clock.now), game)
        self.app.device.replay(OPENING_PLIES)

    @property
    def practice(self) -> bool:
        if self.played:
            return self.played.practice
        return self.day != self.opened_on or bool(self.record.tries)

    @property
    def under_way(self) -> bool:
        return self.played is not None and self.played.result is None

    def route_to_resume(self) -> Route:
        return self.route if self.under_way else Today()

    def play(self, move: Move) -> None:
        if self.played is None and self._notice_new_day():
            return
        if self.played is None:
            self.played = Try(self.day, self.practice, max(self.app.clock.now, 0))
            self.match = match_of(self.played, self.game, self.app.clock.now)
        super().play(move)

    def choose_reply(self) -> Work[Move]:
        yield
        return opponent(self.challenge.seed).move(self.game)

    def keep(self, match: Match) -> None:
        assert self.played
        if self.played.result:
            return
        game = self._with_reply(match.game())
        over = match.outcome or game.outcome()
        played = self.played._replace(code=encode(game), result=result_of(game) if over else None)
        self._store(played, game)

    def _with_reply(self, game: Game) -> Game:
        if game.position.turn is not PLAYER and not game.outcome():
            game.play(opponent(self.challenge.seed).move(game))
        return game

    def _store(self, played: Try, game: Game) -> None:
        self._follow(played)
        self.record = self.record.with_try(played)
        keep_day(self.app, self.day, self.record)
        if played.result:
            match = match_of(played, game, self.app.clock.now)
            self.app.database.put(FINISHED, match.id, match)
            keep_streak(self.app)

    def _follow(self, played: Try) -> None:
        self.played = played
        self.route = DailyOpening(self.day, Shown.PRACTICE if played.practice else Shown.FIRST)

    def _await_midnight(self) -> Task:
        while True:
            yield Pause(self.app.clock.until_midnight + 1000)
            self._notice_new_day()
            self.app.device.ask_the_time()

    def wake(self) -> None:
        if not self._notice_new_day():
            self.start(self._await_midnight(), "midnight")

    def _notice_new_day(self) -> bool:
        """Follow the calendar. True if the board gives way to another challenge."""
        app, today, before = self.app, self.app.clock.today, self.opened_on
        if today == before:
            return False
        self.opened_on = today
        if not self.record.tries and (self.day == before or self.day >= today):
            app.navigator.replace(DailyOpening())
            app.device.toast("A new day, and a new challenge")
            return True
        if today > before:
            ready = "A new Daily Opening is ready."
            app.notices.show(NEW_DAY, ready, "Open", link(app, DailyOpening()))
        return False

    @property
    def can_resign(self) -> bool:
        return self.under_way

    def cost_of_resigning(self, side: Side) -> str:
        if self.practice:
            return "This practice game will end as a loss."
        taken = plural(self.game.taken_by(PLAYER), "piece")
        loss = f"Your first try will be recorded as a loss, with {taken} taken."
        return f"{loss} Later tries are practice."

    def declare(self, outcome: Outcome) -> None:
        if self.under_way:
            self.change(self._with_reply(self.game.copy()), RESIGNED)

    def ask_to_restart(self) -> None:
        cost = self.cost_of_resigning(PLAYER)
        confirm(self.app, "Restart this game?", cost, "Restart", self.restart)

    def restart(self) -> None:
        self.keep(self.match.following(self.game, self.app.clock.now, RESIGNED))
        self.set_up()

    def view_moves(self, ply: int | None = None) -> None:
        # The move viewer leads to the engine, so it waits until the day has its result.
        if self.record.finished_try:
            super().view_moves(ply)
        else:
            self.app.navigator.open(_MovesDialog(self.app, self.game, ply))

    def show_result(self) -> None:
        shown = Shown.PRACTICE if self.practice and self.match.outcome else Shown.FIRST
        self.app.navigator.go(DailyResult(self.day, shown))

    def plate(self, side: Side) -> Node:
        if side is PLAYER:
            return plate(self.game, side, "You", words.kind_of_try(self.practice))
        return plate(
            self.game, side, self.opponent_name, short_date(self.day), picture=self.face(side)
        )

    def status(self) -> Node:
        if self.played and self.played.result and self.match.outcome:
            return status(*self.result_words(self.match.outcome))
        if self.played:
            yours = self.to_move is Player.PERSON
            turn = "Your move" if yours else f"{self.opponent_name} is thinking…"
            return turn_status(self.game, turn, self.turn_note(), choosing=yours)
        stakes = "This is practice." if self.practice else "Your first try counts."
        return status("How fast can you win?", f"Any win earns a medal. {stakes}")

    def extras(self) -> Child:
        note = f"Opening: {words.opening_title(self.day)}"
        if self.played:
            note = plural(moves_made(self.game), "move")
        elif (friends := self.challengers) and not self.record.finished_try:
            who = (friends[0].name or "your friend") if len(friends) == 1 else "your friends"
            note = f"Finish to see how {who} did"
        return h("p.daily-note.muted", note)

    def controls(self) -> list[Child]:
        moves = control("Moves", "list", self.view_moves)
        result = bool(self.record.finished_try) and control("Result", "trophy", self.show_result)
        if self.match.outcome:
            # That route goes on with a practice that was left unfinished.
            practice = partial(self.app.navigator.replace, DailyOpening(self.day, Shown.NEW))
            again = control("Practice", "replay", practice)
            return [moves, control("Review", "chart", self.review), again, result]
        restart = control("Restart", "replay", self.ask_to_restart, disabled=not self.under_way)
        return [moves, restart, *super().controls(), result]

    def menu(self) -> Child:
        """The calendar leads here, so this is the way to a past day's shots."""
        title = words.shots_title(self.day, self.app.clock.today)
        three = link(self.app, TodaysThree(self.day))
        return super().menu(), menu_row(title, "target", three)

    def result_words(self, outcome: Outcome) -> tuple[str, str]:
        result = (self.played and self.played.result) or result_of(self.game)
        return words.headline(result), words.comparison(result, benchmark_of(self.challenge))

    def result_note(self) -> Child:
        earned = medal_for(self.day, self.played.result if self.played else None)
        practice = ", in practice" if self.practice else ""
        if not earned:
            return self.practice and "This was practice."
        return h("p.medal-line", medal(earned), h("strong", f"{earned.title()} medal{practice}"))

    def next_steps(self) -> Child:
        onward = self.day == self.app.clock.today and not self.practice
        to_the_plan = partial(self.app.navigator.replace, Today())
        return (
            onward and button("Continue", to_the_plan, kind="primary"),
            button("See result", self.show_result, kind="" if onward else "primary"),
        )


class _MovesDialog(Dialog):
    def __init__(self, app: App, game: Game, ply: int | None) -> None:
        super().__init__(app)
        self.game = game.copy()
        self.ply = len(game.moves) if ply is None else ply

    def show(self, ply: int) -> None:
        self.ply = ply

    def page(self) -> Page:
        picture = diagram(self.game.positions[self.ply], "The position after the marked move")
        return Page(
            "Moves", h("div.daily-moves", picture, move_list(self.game, self.ply, self.show))
        )
