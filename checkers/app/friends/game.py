"""The board of a game with a friend by link."""

from functools import partial

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.friends.keeping import address_of, keep
from checkers.app.game_screen.outcome import announce_outcome, outcome_words
from checkers.app.game_screen.screen import MatchScreen
from checkers.app.games.link import Link, Standing
from checkers.app.games.match import Match, Player
from checkers.app.routes.friends import FriendGame, Friends
from checkers.app.saved.friends import LINK_GAMES, LinkGame, Sent
from checkers.app.ui.dialogs import confirm
from checkers.app.ui.layers import Dialog, Page, link
from checkers.app.ui.sharing import share_button
from checkers.app.ui.signature import signature_field
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, control, menu_row, status
from checkers.links import MAX_NAME_LENGTH, tidy_name
from checkers.rules import Outcome, Reason, Side

_STANDINGS = {Reason.RESIGNATION: Standing.RESIGNED, Reason.AGREEMENT: Standing.AGREED}


class FriendGameScreen(MatchScreen[FriendGame]):
    title = "Game by link"
    stored: LinkGame
    link: Link

    def load(self) -> Waiting[None]:
        stored = yield from self.app.database.get(LINK_GAMES, self.route.id)
        if stored is None:
            raise RefusalError("That game is not on this device. Open its latest link instead.")
        self.stored, self.link = stored, stored.link()
        self.show(stored.match())

    def store(self, stored: LinkGame) -> None:
        self.stored, self.link = stored, stored.link()
        keep(self.app, self.route.id, stored)

    def keep(self, match: Match) -> None:
        standing = _STANDINGS[match.declared.reason] if match.declared else Standing.PLAYING
        moves, stored = tuple(match.game().moves), self.stored
        if len(moves) < len(self.link.moves):
            stored = stored._replace(offer_ply=None)
        self.store(stored.with_link(Link(self.link.id, moves, standing), match.updated))

    def finish(self, outcome: Outcome) -> None:
        announce_outcome(self.app, outcome, self.stored.player)

    @property
    def to_send(self) -> bool:
        """Whether the last thing that happened was this player's doing."""
        return self.link.addressee is not self.stored.player

    @property
    def offered(self) -> bool:
        return self.link.standing is Standing.DRAW_OFFERED

    @property
    def can_resign(self) -> bool:
        return self.to_move is Player.PERSON

    @property
    def can_undo(self) -> bool:
        return self.to_move is Player.FRIEND and bool(self.game.moves)

    def cost_of_resigning(self, side: Side) -> str:
        return f"{self.stored.friend or 'Your friend'} will win."

    def undo(self) -> None:
        if self.stored.sent is Sent.NO:
            super().undo()
            return
        warning = (
            "Your friend may have it already. They will be asked whether to accept your new move."
        )
        confirm(self.app, "Take back your move?", warning, "Take it back", super().undo)

    def set_offer(self, standing: Standing) -> None:
        self.app.navigator.close_all()
        stored = self.stored.with_link(self.link._replace(standing=standing), self.app.clock.now)
        self.store(stored)

    def note_sent(self, result: str) -> None:
        self.store(self.stored._replace(sent=Sent(result)))
        self.app.device.announce(". ".join(self._sending()))

    def rename(self, typed: str) -> None:
        self.store(self.stored._replace(name=tidy_name(typed)))
        self.match = self.stored.match()

    def change_sides(self) -> None:
        self.app.navigator.close_all()
        other = self.stored.player.other
        self.store(self.stored._replace(player=other, signature="", sent=Sent.UNKNOWN))
        self.show(self.stored.match())

    def ask_to_change_sides(self) -> None:
        other = self.app.settings.names[self.stored.player.other]
        why = "Do this only if the game has you on your friend’s side."
        confirm(self.app, f"Play {other} instead?", why, f"Play {other}", self.change_sides)

    def ask_to_remove(self) -> None:
        warning = "Opening your friend’s latest link brings it back."
        confirm(self.app, "Remove this game?", warning, "Remove", self.remove)

    def remove(self) -> None:
        self.app.database.put(LINK_GAMES, self.route.id, None)
        self.app.navigator.replace(Friends())

    def status(self) -> Node:
        if self.to_send:
            return h("div.by-link", status(*self._sending()), self._send_button())
        if self.offered:
            accept = partial(self.declare, Outcome(None, Reason.AGREEMENT))
            offer = status("A draw is offered", "To decline, make your move.")
            return h("div.by-link", offer, button("Accept", accept, kind="primary"))
        # Said here, since "You must jump" would take the place of a `turn_note`.
        if self.to_move is Player.PERSON and (news := self._lost_offer()):
            return status("Your move", news)
        return super().status()

    def _sending(self) -> tuple[str, str]:
        sent, outcome = self.stored.sent, self.match.outcome
        if sent is Sent.COPIED:
            return "Link copied", "Paste it into a message."
        if outcome:
            headline, _ = outcome_words(self.app, outcome, self.stored.player)
            return headline, "Link sent." if sent is Sent.SHARED else "Send your friend the result."
        if sent is Sent.SHARED:
            return "Link sent", "Open your friend’s answer when it comes."
        if sent is Sent.UNKNOWN:
            return "Their turn", "Send the link, if you haven’t yet."
        news = "Send your move" if self.game.moves else "Invite your friend"
        if self.offered or self.stored.offer_ply == len(self.game.moves):
            news = "Send your draw offer" if self.offered else "Offer withdrawn"
        return news, "Not sent yet."

    def _send_button(self) -> Node:
        again = self.stored.sent in (Sent.SHARED, Sent.COPIED)
        label, kind = ("Send again", "") if again else ("Send link", "primary")
        address = address_of(self.app, self.stored)
        return share_button(self.app, label, address, kind, self.note_sent)

    def turn_note(self) -> str:
        friend, moves = self.stored.friend or "Your friend", self.game.moves
        if not moves:
            return "Then send the link to your friend."
        return f"{friend} played {moves[-1]}."

    def _lost_offer(self) -> str:
        friend, moves = self.stored.friend or "Your friend", self.game.moves
        if self.stored.offer_ply == len(moves):
            return f"{friend} withdrew the draw offer."
        if self.stored.offer_ply == len(moves) - 1:
            return f"{friend} played on with {moves[-1]}, so your draw offer has lapsed."
        return ""

    def controls(self) -> list[Child]:
        games = control("Games", "people", link(self.app, Friends()))
        moves = not self.match.outcome and control("Moves", "list", self.view_moves)
        return [*super().controls(), moves, games]

    def result_note(self) -> Child:
        copied = self.stored.sent is Sent.COPIED
        return self.to_send and (". ".join(self._sending()) if copied else self._sending()[1])

    def next_steps(self) -> Child:
        return self.to_send and self._send_button(), button("Review", self.review)

    def menu(self) -> Child:
        if self.offered and self.to_send:
            withdraw = partial(self.set_offer, Standing.PLAYING)
            offer = menu_row("Withdraw the draw offer", "draw", withdraw)
        else:
            make = partial(self.set_offer, Standing.DRAW_OFFERED)
            offer = menu_row(
                "Offer a draw", "draw", make, "After your move", disabled=not self.can_undo
            )
        return (
            super().menu(),
            offer,
            menu_row("Names", "edit", partial(self.app.navigator.open, _NamesDialog(self))),
            menu_row("Change sides", "flip", self.ask_to_change_sides),
            menu_row("Remove this game", "trash", self.ask_to_remove),
        )


class _NamesDialog(Dialog):
    """Names are stored as they are typed."""

    def __init__(self, screen: FriendGameScreen) -> None:
        super().__init__(screen.app)
        self.screen = screen

    def page(self) -> Page:
        stored = self.screen.stored
        theirs = h(
            "input.field",
            value=stored.friend,
            input=self.screen.rename,
            maxlength=MAX_NAME_LENGTH,
            name="Your friend’s name",
        )
        body = (
            h("label.labeled", h("span", "Your friend’s name"), theirs),
            h("label.labeled", h("span", "Your name, for the link"), signature_field(self.app)),
        )
        return Page("Names", body, button("Done", self.app.navigator.close_all, kind="primary"))
