"""Guess the move: replaying a game, and choosing each of one side's moves before it is shown."""

from enum import StrEnum

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import Task
from checkers.app.library.sources import Source, open_source
from checkers.app.routes import study
from checkers.app.routes.viewer import View
from checkers.app.ui.board import Arrow, Board
from checkers.app.ui.game_tags import player
from checkers.app.ui.layers import BoardScreen, Layout, link
from checkers.app.ui.speech import after_move, speech
from checkers.app.ui.tree import Child, h
from checkers.app.ui.widgets import button, control, disc
from checkers.coach.solving import judge
from checkers.rules import Game, Move


class Guess(StrEnum):
    SAME = "s"
    AS_GOOD = "g"
    WORSE = "w"


class GuessScreen(BoardScreen[study.Guess]):
    """`whole` is the game's main line, and `game` what the board shows.

    The route's `ply` is that of the next guess, so a reload gives no second try at one.
    """

    source: Source

    def load(self) -> Waiting[None]:
        self.source = yield from open_source(self.app, self.route.game)
        self.whole = self.source.record.game()
        if not self.whole.moves:
            raise RefusalError("This game has no moves to guess.")
        self.game = self.whole.copy(max(0, self.route.ply))
        self.said: tuple[str, str, str] = "", "", ""
        self.missed: Move | None = None
        self.start(self._play_on())

    @property
    def over(self) -> bool:
        return self.route.ply >= len(self.whole.moves) and not (self.running() or self.missed)

    def play(self, move: Move) -> None:
        self.said = "Let’s see…", "", ""
        self.start(self._judge(len(self.game.moves), move))
        self.game.play(move, past_draws=True)

    def _judge(self, ply: int, move: Move) -> Task:
        played = self.whole.moves[ply]
        if self.game.position == self.whole.positions[ply + 1]:
            self._count(Guess.SAME, ply, "Yes!", f"{played} was played.")
            yield from self._play_on()
            return
        # A one-move puzzle, since what the players made of the game later proves nothing.
        question = Game(self.whole.positions[ply], [played])
        judgment = yield from judge(self.app.engine, question, 0, move)
        if judgment.as_good:
            self._count(Guess.AS_GOOD, ply, "Just as good.", f"The game went {played}.")
        else:
            why = judgment.why.format(W=self.app.settings.names[self.route.side.other])
            self._count(Guess.WORSE, ply, f"The game went {played}.", f"You chose {move}. {why}")
        self.game, self.missed = self.whole.copy(ply), move

    def give_up(self) -> None:
        ply = len(self.game.moves)
        self._count(Guess.WORSE, ply, f"The game went {self.whole.moves[ply]}.", "")
        self.go_on()

    def _count(self, guess: Guess, ply: int, headline: str, text: str) -> None:
        self.route = self.route.but(ply=ply + 1, guesses=self.route.guesses + guess)
        tone = "bad" if guess is Guess.WORSE else "good"
        note = [*self.source.record.root.main_line()][ply].comment
        self.said = headline, f"{text} {note}".strip(), tone
        self.app.device.sound(tone)
        self.app.device.announce(f"{headline} {text}")

    def go_on(self) -> None:
        self.game, self.missed = self.whole.copy(self.route.ply), None
        self.start(self._play_on())

    def _play_on(self) -> Task:
        """Make the other side's moves, and those that leave no choice."""
        self.game = self.whole.copy(len(self.game.moves))
        for move in self.whole.moves[len(self.game.moves) :]:
            position = self.game.position
            if position.turn is self.route.side and len(position.legal_moves()) > 1:
                break
            yield after_move(self.app, self.game)
            self.game.play(move, past_draws=True)
        self.route = self.route.but(ply=len(self.game.moves))

    def layout(self) -> Layout:
        route, side = self.route, self.route.side
        asking = not (self.running() or self.missed or self.over)
        blocked = "One moment" if self.running() else "Use the buttons to go on"
        board = Board(self.game, side, asking, blocked, numbers=True)
        if self.missed:
            played = self.whole.moves[len(self.game.moves)]
            board = board._replace(arrows=[Arrow(self.missed.path), Arrow(played.path, "good")])
        right = route.guesses.count(Guess.SAME) + route.guesses.count(Guess.AS_GOOD)
        who = player(self.source.record.tags, side) or self.app.settings.names[side]
        plate = h(
            "div.plate",
            disc(side),
            h("span.who", h("strong", who), h("small", self.source.title)),
            bool(route.guesses) and h("strong.score", f"{right} of {len(route.guesses)}"),
        )
        analysis = View(route.game, len(self.game.moves), bottom=side)
        controls = (
            control("Show me", "hint", self.give_up, disabled=not asking, data_once=True),
            control("Analyze", "search", link(self.app, analysis)),
        )
        return Layout(
            "Guess the move", board, plate, panel=self._card(), controls=controls, study=True
        )

    def _card(self) -> Child:
        headline, text, tone = self.said
        if self.over:
            guesses, route = self.route.guesses, self.route
            summary = f"{headline} Of {len(guesses)}, you matched {guesses.count(Guess.SAME)}"
            if as_good := guesses.count(Guess.AS_GOOD):
                summary += f", and found {as_good} more just as good"
            other_side = study.Guess(route.game, route.side.other)
            again = button("Try the other side", lambda: self.app.navigator.replace(other_side))
            return speech("That’s the whole game.", bool(guesses) and f"{summary.strip()}.", again)
        if self.missed:
            onward = button("Continue", self.go_on, kind="primary", autofocus=True)
            return speech(headline, text, onward, tone)
        if headline:
            return speech(headline, text, tone=tone)
        name = self.app.settings.names[self.route.side]
        return speech(f"What did {name} play?", "Make the move on the board.")
