"""The screen of a match: moving, the computer's reply, undoing, resigning and the result."""

from functools import partial
from typing import TYPE_CHECKING, TypeVar
from zlib import crc32

from checkers.app.core.routes import Route
from checkers.app.core.tasks import Pause, Task
from checkers.app.game_screen.moods import mood_of
from checkers.app.game_screen.outcome import announce_outcome, outcome_words, result_card
from checkers.app.game_screen.turn_status import last_deeds, turn_status
from checkers.app.games.match import Match, Player
from checkers.app.games.naming import seat_name, unusual_terms
from checkers.app.offline.install import make_offer
from checkers.app.progress.days import keep_streak
from checkers.app.progress.scoring import note_analysis, record
from checkers.app.routes.viewer import COACH, View
from checkers.app.ui.board import Board
from checkers.app.ui.dialogs import confirm
from checkers.app.ui.layers import BoardScreen, Layout
from checkers.app.ui.move_list import side_moves
from checkers.app.ui.portraits import portrait
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, control, disc, menu_row, status
from checkers.data import DownloadError
from checkers.rules import Game, Move, Outcome, Position, Reason, Side
from checkers.work import Work

if TYPE_CHECKING:
    from checkers.app.coaching.advice import Advice

R = TypeVar("R", bound=Route)

REPLY_PAUSE = 450
_NEEDS_NETWORK = "A download is missing. Check your connection."


class MatchScreen(BoardScreen[R]):
    """Plays a match. A subclass calls `show` from `load`, and stores the match in `keep`."""

    title = "Checkers"
    match: Match
    game: Game
    advice: "Advice | None"
    # The computer can't move until the network for these rules has been fetched.
    stalled: bool
    _vetted: frozenset[Position] = frozenset()

    def keep(self, match: Match) -> None:
        """Store a change, before the computer answers it."""
        raise NotImplementedError

    def show(self, match: Match, game: Game | None = None) -> None:
        self.match, self.game = match, game or match.game()
        self.advice = None
        self.result_in_view = True
        self.stalled = False
        self.stop()
        if self.to_move is Player.COMPUTER:
            self.start(self._reply())

    def change(self, game: Game, declared: Outcome | None = None) -> None:
        match = self.match.following(game, self.app.clock.now, declared)
        self.keep(match)
        self.show(match, game)
        if match.outcome:
            # A question about the game may be open, as when a clock runs out.
            self.app.navigator.close_all()
            self.finish(match.outcome)

    def finish(self, outcome: Outcome) -> None:
        record(self.app, self.match)
        keep_streak(self.app)
        announce_outcome(self.app, outcome, self.match.you, self.outcome_words(outcome))
        make_offer(self.app)

    @property
    def names(self) -> dict[Side, str]:
        """What each side is called in a sentence that is not about "you"."""
        colors, match = self.app.settings.names, self.match
        return {
            side: colors[side] if side is match.you else seat_name(self.app, match, side)[0]
            for side in Side
        }

    @property
    def opponent_name(self) -> str:
        return self.names[self.match.bottom.other]

    def outcome_words(self, outcome: Outcome) -> tuple[str, str]:
        return outcome_words(self.app, outcome, self.game.rules, self.match.you, self.names)

    @property
    def to_move(self) -> Player | None:
        """Who sits on the side to move, while the game goes on."""
        return None if self.match.outcome else self.match.seat(self.game.position.turn).player

    def play(self, move: Move) -> None:
        game = self.game.copy()
        game.play(move)
        self.change(game)

    def choose_reply(self) -> Work[Move]:
        seed = crc32(self.match.id.encode(errors="replace"))
        name, milliseconds = self.match.opponent.name, 1000 * self.thinking_seconds()
        return self.app.engine.think(self.game.copy(), name, seed, milliseconds)

    def thinking_seconds(self) -> int:
        """How long Sharp may think. The other opponents count positions, not time."""
        return 1

    def _reply(self) -> Task:
        asked_at = self.app.clock.now
        try:
            if (yield from self._warn()):
                return
            move = yield from self.choose_reply()
        except DownloadError:
            self.stall()
            return
        rest = self.app.pause(REPLY_PAUSE).milliseconds - (self.app.clock.now - asked_at)
        yield Pause(min(max(rest, 0), 2 * REPLY_PAUSE))
        self.play(move)

    def stall(self) -> None:
        self.stalled = True
        self.app.device.announce(f"{self.opponent_name} can’t move yet. {_NEEDS_NETWORK}")

    def wake(self) -> None:
        """The connection may be back."""
        if self.stalled:
            self.show(self.match, self.game)

    def plies_after_undo(self) -> int:
        """Back to before the last move that a person made here."""
        return len(self.game.moves) - (2 if self.game.position.turn is self.match.you else 1)

    @property
    def can_undo(self) -> bool:
        return bool(self.match.declared) or self.plies_after_undo() >= self.match.preset

    def undo(self) -> None:
        """After a resignation or an agreed draw, that alone is taken back.

        Heeding the coach's warning is part of that hint.
        """
        if not (self.advice and self.to_move is Player.COMPUTER):
            self.match = self.match._replace(undone=True)
        self.change(self.game if self.match.declared else self.game.copy(self.plies_after_undo()))

    def note_help(self) -> None:
        """The player has been advised, by a hint or by the coach."""
        self.match = self.match._replace(hinted=True)
        self.keep(self.match)

    def ask_for_hint(self) -> None:
        from checkers.app.coaching.advice import HintRequest  # The coach loads on first use.

        self.note_help()
        note_analysis(self.app, self.game.position)  # The ladder game may stand there too.
        if not isinstance(self.advice, HintRequest):
            self.advice = HintRequest(self, self.game, self._vet)
        self.advice.press()

    def _vet(self, position: Position) -> None:
        """The coach has had its say on the move that leads here, and gives no further warning."""
        self._vetted |= {position}

    @property
    def can_be_warned(self) -> bool:
        return self.match.allowed.hints and not self.match.clocks

    def _warn(self) -> Work[bool]:
        """Whether the coach has stopped the game to ask about the player's last move."""
        wanted = self.app.settings.warnings and self.can_be_warned
        if not (wanted and self.can_undo) or self.game.position in self._vetted:
            return False
        try:
            from checkers.app.coaching.advice import SecondThought
        except DownloadError:
            return False
        doubt = SecondThought(self, self.game, self.undo, self._play_on)
        if not (yield from doubt.check()):
            return False
        self.advice = doubt
        self.note_help()
        return True

    def _play_on(self) -> None:
        self._vet(self.game.position)
        self.show(self.match, self.game)

    def ask_to_resign(self) -> None:
        side = self.match.you or self.game.position.turn
        title = "Resign this game?" if self.match.you else f"Resign for {self.names[side]}?"
        resign = partial(self.declare, Outcome(side.other, Reason.RESIGNATION))
        confirm(self.app, title, self.cost_of_resigning(side), "Resign", resign)

    def cost_of_resigning(self, side: Side) -> str:
        return f"{self.names[side.other]} will win."

    def declare(self, outcome: Outcome) -> None:
        if not self.match.outcome:
            self.change(self.game, outcome)

    def offer_draw(self) -> None:
        self.app.navigator.close_all()
        if self.match.you is None:
            agree = partial(self.declare, Outcome(None, Reason.AGREEMENT))
            confirm(self.app, "Agree to a draw?", "Both players must want it.", "We agree", agree)
        elif self.to_move is Player.PERSON:
            self.start(self._consider_draw(self.match.you.other))
        else:
            self.app.device.toast("Offer a draw on your own turn")

    def _consider_draw(self, computer: Side) -> Task:
        if (yield from self.app.engine.accepts_draw(self.game.copy(), computer)):
            self.declare(Outcome(None, Reason.AGREEMENT))
        else:
            self.app.device.toast(f"{self.opponent_name} declines, and plays on")

    def reference(self) -> str:
        from checkers.app.games.references import refer_to_match  # It brings in PDN.

        return refer_to_match(self.app, self.match)

    def view_moves(self, ply: int | None = None) -> None:
        self.app.navigator.go(View(self.reference(), ply))

    def review(self) -> None:
        self.app.navigator.go(View(self.reference(), panel=COACH))

    def replay_last_move(self) -> None:
        self.app.navigator.close_all()
        self.app.device.replay()

    def hide_result(self) -> None:
        self.result_in_view = False

    def layout(self) -> Layout:
        match, game, bottom = self.match, self.game, self.bottom()
        blocked = "The game is over" if match.outcome else "Not your turn"
        board = Board(game, bottom, self.to_move is Player.PERSON, blocked)
        moves = side_moves(game, self.view_moves)
        against_computer = match.opponent.player is Player.COMPUTER
        return Layout(
            self.title,
            self.advice.draw_on(board) if self.advice else board,
            above=self.plate(bottom.other),
            below=self.plate(bottom),
            panel=((self.advice and self.advice.status()) or self.status(), self.extras(), moves),
            controls=self.controls(),
            overlay=self._result_card(),
            header=self.header(),
            awaiting="The computer is on its way" if against_computer else "",
        )

    def bottom(self) -> Side:
        return self.match.bottom

    def plate(self, side: Side) -> Node:
        raise NotImplementedError

    def face(self, side: Side) -> Child:
        """The portrait of a computer player, in the mood that the game has put it in."""
        seat, outcome = self.match.seat(side), self.match.outcome
        is_computer = seat.player is Player.COMPUTER
        return is_computer and portrait(seat.name, mood_of(self.game, side, outcome))

    def header(self) -> Child:
        return None

    def extras(self) -> Child:
        """What the panel holds under the status."""
        terms = unusual_terms(self.app, self.match._replace(clocks=None))
        return bool(terms) and h("p.rules-in-force", " · ".join(terms))

    def status(self) -> Node:
        game = self.game
        if self.match.outcome:
            return status(*self.outcome_words(self.match.outcome))
        if self.stalled:
            waiting = status(f"{self.opponent_name} can’t move yet", _NEEDS_NETWORK, "warn")
            return h("div.long-think", waiting, button("Retry", self.wake))
        if self.to_move is Player.COMPUTER:
            return turn_status(game, f"{self.opponent_name} is thinking…", choosing=False)
        turn = f"{self.names[game.position.turn]} to move"
        return turn_status(game, "Your move" if self.match.you else turn, self.turn_note())

    def turn_note(self) -> str:
        """A line under "Your move": what the computer just did, if it is worth a word."""
        by_computer = self.match.opponent.player is Player.COMPUTER
        if not by_computer or len(self.game.moves) <= self.match.preset:
            return ""
        deeds = last_deeds(self.game)
        return f"{self.opponent_name} {deeds}." if deeds else ""

    def controls(self) -> list[Child]:
        """Up to three. A subclass may add one."""
        match, over = self.match, self.match.outcome is not None
        helps = match.allowed.hints and not over
        return [
            match.allowed.undo and control("Undo", "undo", self.undo, disabled=not self.can_undo),
            over and control("Review", "chart", self.review),
            helps
            and control(
                "Hint", "hint", self.ask_for_hint, disabled=self.to_move is not Player.PERSON
            ),
            control("Resign", "flag", self.ask_to_resign, disabled=not self.can_resign),
        ]

    @property
    def can_resign(self) -> bool:
        return not self.match.outcome

    def menu(self) -> Child:
        over, moved = self.match.outcome is not None, bool(self.game.moves)
        return (
            menu_row("Moves", "list", self.view_moves),
            menu_row(
                "Show the last move again", "replay", self.replay_last_move, disabled=not moved
            ),
            self.match.allowed.draw_offers
            and menu_row("Offer a draw", "draw", self.offer_draw, disabled=over),
        )

    def result_emblem(self) -> Child:
        """A picture in place of the winner's piece."""
        return self.face(self.match.bottom.other)

    def result_words(self, outcome: Outcome) -> tuple[str, str]:
        """The result card's headline, and the line under it."""
        return self.outcome_words(outcome)

    def result_note(self) -> Child:
        raise NotImplementedError

    def next_steps(self) -> Child:
        """The result card's buttons."""
        raise NotImplementedError

    def _result_card(self) -> Child:
        outcome, you = self.match.outcome, self.match.you
        if not (outcome and self.result_in_view):
            return None
        winner = outcome.winner
        pieces = disc(winner, king=True) if winner else map(disc, Side)
        return result_card(
            self.result_words(outcome),
            self.result_emblem() or pieces,
            self.next_steps(),
            won=winner is not None and you is not winner.other,
            note=self.result_note(),
            dismiss=self.hide_result,
        )
