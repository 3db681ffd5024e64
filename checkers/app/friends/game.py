"""The screen of a game with a distant friend."""

from functools import partial

from checkers.app.correspondence.post import Reach
from checkers.app.correspondence.rematch import score_after
from checkers.app.friends import words
from checkers.app.friends.dialogs import names_dialog
from checkers.app.friends.sitting import Sitting
from checkers.app.game_screen.plates import plate
from checkers.app.game_screen.turn_status import turn_status
from checkers.app.games.link import Standing
from checkers.app.games.match import Player
from checkers.app.games.naming import seat_name
from checkers.app.routes.friends import Friends
from checkers.app.saved.friends import Asking, Seating, Sent
from checkers.app.ui.layers import Layout, Page, link, open_dialog
from checkers.app.ui.sharing import share_button
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, control, menu_row, status
from checkers.rules import Outcome, Reason, Side

# A longer name leaves a small phone no room for buttons beside the status. The plate has it whole.
_LONGEST_NAME_BESIDE_BUTTONS = 12


class FriendGameScreen(Sitting):
    title = "With a friend"

    def layout(self) -> Layout:
        layout = super().layout()
        if self.seated:
            return layout
        board = layout.board._replace(playable=False, blocked="You haven’t joined this game")
        return layout._replace(board=board, overlay=None)

    def plate(self, side: Side) -> Node:
        name, note = seat_name(self.app, self.match, side)
        mine = side is self.stored.player
        if not mine and self.reach is Reach.UP and self.stored.seating is not Seating.HOSTING:
            note = "Here now" if self.company.friend_is_here else "Away"
        return plate(self.game, side, name, note, remark=self.company.reaction(mine))

    def status(self) -> Node:
        line, *buttons = self._seating() or self._questions() or self._turn()
        return h("div.by-link", line, buttons) if any(buttons) else line

    def _seating(self) -> tuple[Node, *tuple[Child, ...]] | None:
        stored = self.stored
        if stored.seating is Seating.TAKEN:
            return status(*words.SEAT_TAKEN), button("Remove", self.remove)
        if stored.seating is Seating.INVITED:
            again = not self.app.navigator.dialogs and button("Join", self.greet, kind="primary")
            return status(words.greeting(stored)), again
        if not self.seated:
            return (status("Joining…"),)
        down = self.reach is Reach.DOWN
        if stored.seating is not Seating.HOSTING or stored.finished or (down and self.game.moves):
            return None
        note = words.NO_RELAY if down else f"{self._short_name} hasn’t joined yet."
        if not self.live:
            note = "Then send the link." if self.to_move is Player.PERSON else ""
        return status(self._whose_turn(), note), button("Invitation", self.invite)

    def _questions(self) -> tuple[Node, *tuple[Child, ...]] | None:
        if self.stored.friend_asking is Asking.OPEN:
            decline = button("Decline", self.decline_takeback)
            allow = button("Allow", self.allow_takeback, kind="primary")
            return status(words.asks_back(self._short_name)), decline, allow
        if self.link.standing is Standing.DRAW_OFFERED and self.to_move is Player.PERSON:
            accept = partial(self.declare, Outcome(None, Reason.AGREEMENT))
            offer = status(f"{self._short_name} offers a draw", "To decline, make your move.")
            return offer, button("Accept", accept, kind="primary")
        return None

    def _turn(self) -> tuple[Node, Child]:
        send = self._send_button()
        if self.match.outcome:
            step = send or button("Rematch", self.rematch)
            return super().status(), not self.result_in_view and step
        note = words.wishes(self.stored)
        if send or self.to_move is Player.FRIEND:
            return status(self._whose_turn(), self._with_delivery(note)), send
        if note:
            return status("Your move", note), None
        note = _sentences(words.last_move(self.game, self.friend), self._trouble())
        return turn_status(self.game, "Your move", note), None

    def _trouble(self) -> str:
        return words.NO_RELAY if self.live and self.reach is Reach.DOWN else ""

    def _with_delivery(self, note: str) -> str:
        handed = self.stored.sent in (Sent.COPIED, Sent.SHARED)
        delivery = words.delivery(self.stored, self.reach)
        return _sentences(note, delivery, "" if handed else self._trouble())

    def _whose_turn(self) -> str:
        return "Your move" if self.to_move is Player.PERSON else f"{self._short_name}’s turn"

    @property
    def _short_name(self) -> str:
        return self.friend if len(self.friend) <= _LONGEST_NAME_BESIDE_BUTTONS else "Your friend"

    def _send_button(self) -> Child:
        again = self.stored.sent in (Sent.SHARED, Sent.COPIED)
        label, kind = ("Send again", "") if again else ("Send link", "primary")
        return self.to_send and share_button(self.app, label, self.address(), kind, self.note_sent)

    def controls(self) -> list[Child]:
        react = partial(control, "React", "note", self.company.choose_reaction)
        return [
            *super().controls(),
            self.live and react(disabled=not self.company.friend_is_here),
            not self.live and control("Games", "people", link(self.app, Friends())),
        ]

    def result_note(self) -> Child:
        stored = self.stored
        owed = self.link.addressee is not stored.player and stored.sent is not Sent.RECEIVED
        wanted = stored.friend_rematch and not stored.rematch
        note = _sentences(
            words.score(score_after(stored), stored.friend),
            f"{self.friend} wants a rematch." if wanted else "",
        )
        return self._with_delivery(note) if owed else note

    def next_steps(self) -> Child:
        send = self._send_button()
        rematch = button("Rematch", self.rematch, kind="" if send else "primary")
        return send, rematch, not send and button("Review", self.review)

    def menu(self) -> Child:
        stored, waiting = self.stored, self.seated and self.to_move is Player.FRIEND
        offered = self.link.standing is Standing.DRAW_OFFERED
        if offered and waiting and not stored.keys:
            withdraw = partial(self.set_offer, Standing.PLAYING)
            offer = menu_row("Withdraw the draw offer", "draw", withdraw)
        else:
            make = partial(self.set_offer, Standing.DRAW_OFFERED)
            ready = waiting and bool(self.game.moves) and not offered
            offer = menu_row("Offer a draw", "draw", make, "After your move", disabled=not ready)
        return (
            super().menu(),
            menu_row("Rematch", "replay", self.rematch) if stored.finished else offer,
            self.live and menu_row("Send a link instead", "link", self.invite),
            menu_row("Names", "edit", partial(open_dialog, self.app, self._names_dialog)),
            not stored.keys and menu_row("Change sides", "flip", self.ask_to_change_sides),
            menu_row("Remove this game", "trash", self.ask_to_remove),
        )

    def _names_dialog(self) -> Page:
        return names_dialog(self.app, self.stored.friend, lambda name: self.store(name=name))


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
