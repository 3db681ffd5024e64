"""The board of a game with a distant friend."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.correspondence.keeping import match_of
from checkers.app.correspondence.post import Post, Reach
from checkers.app.correspondence.rematch import rematch_id, rematch_of, score_after
from checkers.app.friends import words
from checkers.app.friends.company import Company
from checkers.app.friends.dialogs import Greeting, Invitation, NamesDialog, address_of
from checkers.app.game_screen.outcome import announce_outcome
from checkers.app.game_screen.plates import plate
from checkers.app.game_screen.screen import MatchScreen
from checkers.app.game_screen.turn_status import turn_status
from checkers.app.games.link import MAX_TAKEBACKS, Link, Standing
from checkers.app.games.match import Match, Player
from checkers.app.games.naming import seat_name
from checkers.app.progress.days import keep_streak
from checkers.app.routes.friends import FriendGame, Friends
from checkers.app.saved.friends import LINK_GAMES, Asking, LinkGame, Seating, Sent
from checkers.app.ui.dialogs import confirm
from checkers.app.ui.layers import Layout, link
from checkers.app.ui.sharing import share_button
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, control, menu_row, status
from checkers.rules import Outcome, Reason, Side


class FriendGameScreen(MatchScreen[FriendGame]):
    title = "With a friend"
    post: Post
    company: Company

    def load(self) -> Waiting[None]:
        key = self.route.id
        stored = yield from self.app.database.get(LINK_GAMES, key)
        if stored is None:
            raise RefusalError("That game is not on this device. Open its latest link instead.")
        self.post = Post(self.app, self._heard, lambda reaction: self.company.show(reaction))
        yield from self.post.open({key: stored})
        self.company = Company(self, self.post, key)
        self.show(match_of(self.stored))
        if stored.seating is Seating.INVITED:
            yield from self.greet()
        untouched = not (stored.previous or self.game.moves or stored.finished)
        if stored.seating is Seating.HOSTING and stored.sent is Sent.NO and untouched:
            self.invite()

    @property
    def stored(self) -> LinkGame:
        return self.post.games[self.route.id]

    @property
    def link(self) -> Link:
        return self.stored.link()

    @property
    def live(self) -> bool:
        return self.post.is_live(self.route.id)

    @property
    def reach(self) -> Reach:
        return self.post.reach(self.route.id)

    @property
    def friend(self) -> str:
        return self.stored.friend or "Your friend"

    @property
    def names(self) -> dict[Side, str]:
        return super().names | {self.stored.player.other: self.friend}

    def channels(self) -> list[dict[str, object]]:
        return self.post.channels()

    def hear(self, news: Mapping[str, Any]) -> None:
        self.post.hear(news)

    def wake(self) -> None:
        self.post.publish_again()
        self.company.arrive()

    def hide(self) -> None:
        self.company.depart()

    def _heard(self, key: str, before: LinkGame) -> None:
        stored, navigator = self.stored, self.app.navigator
        if key != self.route.id:
            return
        if news := words.news(before, stored):
            navigator.close_all()
            self.app.device.toast(news)
        if stored.text == before.text:
            self.match = match_of(stored)
            return
        self.show(match_of(stored))
        if self.match.outcome:
            navigator.close_all()
            self.finish(self.match.outcome)

    def store(self, **changes: Any) -> None:
        self.post.store(self.route.id, self.stored._replace(**changes))
        self.match = match_of(self.stored)

    def go_on_to(self, later: Link) -> None:
        self.app.navigator.close_all()
        self.post.store(self.route.id, self.stored.with_link(later, self.app.clock.now))
        self.show(match_of(self.stored))

    def keep(self, match: Match) -> None:
        later = self.link._replace(moves=tuple(match.game().moves), standing=Standing.PLAYING)
        if match.declared and match.declared.winner:
            later = later.resigned_by(self.stored.player)
        elif match.declared:
            later = later._replace(standing=Standing.AGREED)
        self.post.store(self.route.id, self.stored.with_link(later, match.updated))

    def finish(self, outcome: Outcome) -> None:
        announce_outcome(self.app, outcome, self.stored.player, self.outcome_words(outcome))
        keep_streak(self.app)

    def greet(self) -> Waiting[None]:
        others = yield from self.app.database.scan(LINK_GAMES, limit=2)
        self.app.navigator.open(Greeting(self.app, self.stored, len(others) == 1, self.join))

    def join(self) -> None:
        self.app.navigator.close_all()
        seating = Seating.CLAIMED if self.stored.previous else Seating.JOINED
        self.store(seating=seating if self.stored.keys else Seating.SEATED)
        self.company.arrive()
        self.app.device.replay()

    def invite(self) -> None:
        self.app.navigator.open(Invitation(self.app, self._address, self.note_sent))

    def _address(self) -> str:
        """Nothing until the page has worked out the key that the link has to carry."""
        waiting = self.stored.keys and not self.stored.keys.public
        if waiting and self.reach is Reach.CONNECTING:
            return ""
        return address_of(self.app, self.stored)

    def note_sent(self, result: str) -> None:
        if self.stored.sent is not Sent.RECEIVED:
            self.store(sent=Sent(result))
        self.app.device.announce(words.delivery(self.stored, self.reach))

    @property
    def seated(self) -> bool:
        """Whether the player may act for their side."""
        looking = self.stored.seating is Seating.JOINED and self.reach is Reach.CONNECTING
        return not looking and self.stored.seating not in (Seating.INVITED, Seating.TAKEN)

    @property
    def to_send(self) -> bool:
        """Whether the friend is owed a link, since no relay is taking it to them."""
        stored = self.stored
        news = self.link.addressee is not stored.player and stored.sent is not Sent.RECEIVED
        wish = stored.asking is Asking.OPEN or stored.friend_asking is Asking.REFUSED
        return self.seated and self.reach is Reach.DOWN and (news or wish)

    @property
    def can_resign(self) -> bool:
        return self.seated and super().can_resign

    @property
    def can_undo(self) -> bool:
        stored = self.stored
        if not self.seated or self.link.before_move_of(stored.player) < 0:
            return False
        if not stored.keys and self.link.addressee is not stored.player:
            return self.to_move is Player.FRIEND
        asked = stored.asking is not Asking.NO or stored.friend_asking is Asking.OPEN
        return not (stored.finished or asked) and self.link.takebacks < MAX_TAKEBACKS

    def undo(self) -> None:
        """A move that has not left this device just comes back. Any other needs the friend."""
        stored, plies = self.stored, self.link.before_move_of(self.stored.player)
        if not stored.keys and stored.sent is Sent.NO and self.to_move is Player.FRIEND:
            self.change(self.game.copy(plies))
            return
        earliest = plies if stored.back_to is None else stored.back_to
        ask = partial(self.store, asking=Asking.OPEN, back_to=earliest)
        confirm(self.app, "Take back your move?", f"{self.friend} has to agree.", "Ask", ask)

    def allow_takeback(self) -> None:
        self.go_on_to(self.link.taken_back(self.link.before_move_of(self.stored.player.other)))

    def set_offer(self, standing: Standing) -> None:
        self.go_on_to(self.link._replace(standing=standing))

    def rematch(self) -> Waiting[None]:
        key = rematch_id(self.stored)
        if (yield from self.app.database.get(LINK_GAMES, key)) is None:
            self.app.database.put(LINK_GAMES, key, rematch_of(self.app, self.stored))
        self.app.navigator.replace(FriendGame(key))

    def change_sides(self) -> None:
        self.store(player=self.stored.player.other, signature="", sent=Sent.UNKNOWN)
        self.show(self.match)

    def ask_to_change_sides(self) -> None:
        other = self.app.settings.names[self.stored.player.other]
        why = "Do this only if the game has you on your friend’s side."
        confirm(self.app, f"Play {other} instead?", why, f"Play {other}", self.change_sides)

    def ask_to_remove(self) -> None:
        warning = "Opening your friend’s latest link brings it back."
        if self.stored.keys:
            warning = "You won’t be able to go on with it."
        confirm(self.app, "Remove this game?", warning, "Remove", self.remove)

    def remove(self) -> None:
        self.app.database.put(LINK_GAMES, self.route.id, None)
        self.app.navigator.replace(Friends())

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
        note = words.NO_RELAY if self.live else "Send the link when you are ready."
        waiting = status(self._whose_turn(), note if down else f"{self.friend} hasn’t joined yet.")
        invitation = button("Invitation", self.invite, icon="share")
        return waiting, (down or not stored.previous) and invitation

    def _questions(self) -> tuple[Node, *tuple[Child, ...]] | None:
        if self.stored.friend_asking is Asking.OPEN:
            decline = button("Decline", partial(self.store, friend_asking=Asking.REFUSED))
            allow = button("Allow", self.allow_takeback, kind="primary")
            return status(f"{self.friend} asks to take back a move"), decline, allow
        if self.link.standing is Standing.DRAW_OFFERED and self.to_move is Player.PERSON:
            accept = partial(self.declare, Outcome(None, Reason.AGREEMENT))
            offer = status(f"{self.friend} offers a draw", "To decline, make your move.")
            return offer, button("Accept", accept, kind="primary")
        return None

    def _turn(self) -> tuple[Node, Child]:
        send = self._send_button()
        if self.match.outcome:
            return super().status(), not self.result_in_view and send
        note = words.wishes(self.stored)
        if self.to_move is Player.FRIEND:
            note = f"{note} {words.delivery(self.stored, self.reach)}".strip()
        elif not note:
            down = self.live and self.reach is Reach.DOWN and not self.game.moves
            note = words.NO_RELAY if down else words.last_move(self.game, self.friend)
            return turn_status(self.game, "Your move", note), send
        return status(self._whose_turn(), note), send

    def _whose_turn(self) -> str:
        return "Your move" if self.to_move is Player.PERSON else f"{self.friend}’s turn"

    def _send_button(self) -> Child:
        again = self.stored.sent in (Sent.SHARED, Sent.COPIED)
        label, kind = ("Send again", "") if again else ("Send link", "primary")
        return self.to_send and share_button(self.app, label, self._address(), kind, self.note_sent)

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
        return " ".join(
            sentence
            for sentence in (
                words.score(score_after(stored), self.friend),
                stored.friend_rematch and not stored.rematch and f"{self.friend} wants a rematch.",
                owed and words.delivery(stored, self.reach),
            )
            if sentence
        )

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
        names = NamesDialog(self.app, lambda: self.stored.friend, lambda n: self.store(name=n))
        return (
            super().menu(),
            menu_row("Rematch", "replay", self.rematch) if stored.finished else offer,
            self.live and menu_row("Send a link instead", "link", self._show_link),
            menu_row("Names", "edit", partial(self.app.navigator.open, names)),
            not stored.keys and menu_row("Change sides", "flip", self.ask_to_change_sides),
            menu_row("Remove this game", "trash", self.ask_to_remove),
        )

    def _show_link(self) -> None:
        invited = self.stored.seating is not Seating.HOSTING
        self.app.navigator.open(Invitation(self.app, self._address, self.note_sent, invited))
