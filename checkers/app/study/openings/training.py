"""One line of the opening trainer, played on the board."""

from enum import Enum, auto
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import REDRAW, Task
from checkers.app.game_screen.chooser import play_from
from checkers.app.games.references import refer_to_record
from checkers.app.library.sources import open_source
from checkers.app.routes import study
from checkers.app.routes.viewer import View
from checkers.app.saved.studies import ID_PREFIX, MISSED_LINES, MissedLine
from checkers.app.study.openings.repertoire import Opening, StudyLines
from checkers.app.ui.board import Arrow, Board, Mark
from checkers.app.ui.layers import BoardScreen, Layout
from checkers.app.ui.speech import after_move, speech
from checkers.app.ui.tree import Child, h
from checkers.app.ui.widgets import button, control, disc, menu_row, plural
from checkers.coach import spacing
from checkers.rules import START, Game, Move, pdn
from checkers.rules.openings import opening_reached


class Phase(Enum):
    WAITING = auto()
    ASKING = auto()
    WRONG = auto()
    FINISHED = auto()


def split_moves(text: str) -> list[str]:
    return text.split(",") if text else []


def due_lines(app: App, missed: dict[str, MissedLine]) -> list[MissedLine]:
    cards = {key: line.card for key, line in missed.items()}
    return [missed[key] for key in spacing.due(cards, app.clock.today.toordinal())]


def review_of(line: MissedLine) -> study.Training:
    return study.Training(line.opening, line.side, line.moves, review=True)


class TrainingScreen(BoardScreen[study.Training]):
    """`line` is what has been played rightly. The board's `game` may go on into a mistake.

    Only the first try at a position counts. `helped` says that this one has had it.
    """

    opening: Opening
    missed: dict[str, MissedLine]

    def load(self) -> Waiting[None]:
        app, route = self.app, self.route
        self.missed = yield from app.database.all(MISSED_LINES)
        try:
            yield from self._open()
            self.line = self.opening.start.copy()
            for move in split_moves(route.line):
                self.line.play(move)
            if route.review and self.opening.is_finished(self.line):
                raise RefusalError("That line is no longer in your study.")
        except RefusalError:
            self._forget_line()
            raise
        self.misses = 0
        self._begin()

    def _open(self) -> Waiting[None]:
        app, route = self.app, self.route
        if route.opening.startswith(ID_PREFIX):
            source = yield from open_source(app, route.opening)
            self.opening = StudyLines(app.engine, source.record, route.side)
            self.name = source.title
        else:
            start = Game(START, split_moves(route.opening))
            self.opening = Opening(app.engine, start, route.side)
            self.name = opening_reached(start.positions) or " ".join(map(str, start.moves))

    def _forget_line(self) -> None:
        """A missed line goes with the study, or the part of it, that it came from."""
        for key, line in self.missed.items():
            if review_of(line) == self.route:
                self.app.database.put(MISSED_LINES, key, None)

    def _begin(self) -> None:
        self.game, self.phase = self.line.copy(), Phase.WAITING
        self.sound: list[Move] = []
        self.helped = self.shown = False
        self.said = "", ""
        self.start(self._play_on())

    def _play_on(self) -> Task:
        """Reply, and make the player's moves that leave no choice, until there is one to ask."""
        self.phase, self.helped, self.shown = Phase.WAITING, False, False
        while True:
            self.game = self.line.copy()
            played = self.line.moves[len(self.opening.start.moves) :]
            self.route = self.route.but(line=",".join(map(str, played)))
            if self.opening.is_finished(self.line):
                self.phase = Phase.FINISHED
                return
            position = self.line.position
            self.sound = yield from self.opening.sound_moves(self.line)
            if position.turn is self.route.side and len(position.legal_moves()) > 1:
                self.phase = Phase.ASKING
                return
            yield after_move(self.app, self.line)
            self.line.play(self.app.random.choice(self.sound))

    def play(self, move: Move) -> None:
        self.game.play(move)
        self.phase, self.said = Phase.WAITING, ("Let’s see…", "")
        self.start(self._judge(move))

    def _judge(self, move: Move) -> Task:
        if move in self.sound:
            others = [each for each in self.sound if each != move]
            also = f"So is {_listed(others)}." if others else ""
            self._say(f"{move} is sound.", self.opening.note(self.game) or also, "good")
        else:
            verdict = yield from self.opening.examine(self.line, move, self.sound)
            why = verdict.why.format(other=self.app.settings.names[self.route.side.other])
            if not verdict.accepted:
                self._count(right=False)
                self._say(f"Not {move}.", why, "bad")
                self.phase = Phase.WRONG
                for reply in verdict.line:
                    yield after_move(self.app, self.game)
                    self.game.play(reply, past_draws=True)
                return
            self._say(f"{move} is playable.", f"The engine prefers {_listed(self.sound)}.", "good")
        self._count(right=True)
        self.line.play(move)
        yield REDRAW
        if self.route.review:
            self.phase = Phase.FINISHED
        else:
            yield from self._play_on()

    def _say(self, headline: str, text: str, sound: str) -> None:
        self.said = headline, text
        self.app.device.sound(sound)
        self.app.device.announce(f"{headline} {text}")

    def _count(self, *, right: bool) -> None:
        route, today = self.route, self.app.clock.today.toordinal()
        key = self.line.position.fen()
        if not self.helped and (key in self.missed or not right):
            card = self.missed[key].card if key in self.missed else spacing.Card(today)
            self.missed[key] = MissedLine(
                route.opening, route.line, key, card.answered(right, today)
            )
            self.app.database.put(MISSED_LINES, key, self.missed[key])
            self.misses += not right
        self.helped = True

    def retry(self) -> None:
        self.stop()
        self.game, self.phase, self.said = self.line.copy(), Phase.ASKING, ("", "")

    def show(self) -> None:
        self.retry()
        self._count(right=False)
        self.shown, self.said = True, (f"Play {_listed(self.sound)}.", "")
        self.app.device.announce(self.said[0])

    def analyze(self) -> None:
        game = refer_to_record(self.app, pdn.Record.from_game(self.game))
        self.app.navigator.go(View(game, len(self.game.moves), bottom=self.route.side))

    def layout(self) -> Layout:
        route, phase = self.route, self.phase
        blocked = "One moment" if phase is Phase.WAITING else "Use the buttons to go on"
        board = Board(self.game, route.side, phase is Phase.ASKING, blocked, numbers=True)
        if self.shown and phase is Phase.ASKING:
            board = board._replace(arrows=[Arrow(move.path, "good") for move in self.sound])
        elif phase is Phase.WRONG and len(self.game.moves) == len(self.line.moves) + 1:
            board = board._replace(marks=[Mark(self.game.moves[-1].destination, "bad")])
        moves = h("small.latest", h("span", " ".join(map(str, self.line.moves))))
        plate = h("div.plate", disc(route.side), h("span.who", h("strong", self.name), moves))
        can_show = phase in (Phase.ASKING, Phase.WRONG)
        controls = (
            control("Show me", "hint", self.show, disabled=not can_show),
            control("New line", "replay", self.new_line, data_once=True),
            control("Analyze", "search", self.analyze),
        )
        return Layout("Trainer", board, plate, panel=self._card(), controls=controls, study=True)

    def _card(self) -> Child:
        headline, text = self.said
        if self.phase is Phase.WRONG:
            again = button("Try again", self.retry, kind="primary", autofocus=True)
            return speech(headline, text, again, "bad")
        if self.phase is Phase.FINISHED:
            return self._ending()
        if headline:
            return speech(headline, f"{text} Your move." if self.phase is Phase.ASKING else text)
        if self.phase is Phase.WAITING:
            return speech("", "One moment…")
        asked = "You missed this one before." if self.route.review else "Find a sound move."
        return speech(f"{self.app.settings.names[self.route.side]} to move.", asked)

    def _ending(self) -> Child:
        navigator = self.app.navigator
        onward = partial(button, kind="primary", autofocus=True, data_once=True)
        if not self.route.review:
            missed = f"{plural(self.misses, 'missed move')} will come back tomorrow."
            text = missed if self.misses else self.opening.note(self.line)
            return speech(
                "That’s the end of this line.", text, onward("Another line", self.new_line)
            )
        if due := due_lines(self.app, self.missed):
            following = partial(navigator.replace, review_of(due[0]))
            return speech(*self.said, onward(f"Next ({len(due)} left)", following), "good")
        text = "That’s all of today’s missed lines."
        return speech(self.said[0], text, onward("Done", navigator.back), "good")

    def menu(self) -> Child:
        position = self.line.position
        return menu_row("Play from here", "play", partial(play_from, self.app, position))

    def new_line(self) -> None:
        self.app.navigator.replace(study.Training(self.route.opening, self.route.side))


def _listed(moves: list[Move]) -> str:
    return " or ".join(map(str, moves))
