"""What the player can do in a game with a distant friend, and what the friend's news does."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.correspondence.keeping import match_of, with_link
from checkers.app.correspondence.post import Post, Reach
from checkers.app.correspondence.rematch import rematch_id, rematch_of, score_after
from checkers.app.friends import words
from checkers.app.friends.company import Company
from checkers.app.friends.dialogs import Invitation, address_of, greeting_dialog
from checkers.app.game_screen.outcome import announce_outcome
from checkers.app.game_screen.screen import MatchScreen
from checkers.app.games.link import MAX_TAKEBACKS, Link, Standing
from checkers.app.games.match import Match, Player
from checkers.app.games.stores import FINISHED
from checkers.app.routes.friends import FriendGame, Friends
from checkers.app.saved.friends import LINK_GAMES, Asking, LinkGame, Seating, Sent
from checkers.app.ui.dialogs import confirm
from checkers.app.ui.layers import open_dialog
from checkers.rules import Outcome, Side


class Sitting(MatchScreen[FriendGame]):
    """The moves and wishes of a game with a friend. `FriendGameScreen` adds what is shown."""

    post: Post
    company: Company

    def load(self) -> Waiting[None]:
        key = self.route.id
        stored = yield from self.app.database.get(LINK_GAMES, key)
        if stored is None:
            raise RefusalError("That game is not on this device. Open its latest link instead.")
        self.post = Post(self.app, self._heard, lambda reaction: self.company.show(reaction))
        # A rematch that is joined here is arranged through the game before it.
        earlier = yield from self.app.database.get_many(LINK_GAMES, [stored.previous])
        yield from self.post.open(earlier | {key: stored})
        # That game's last link may have been opened after this one's first.
        if (previous := earlier.get(stored.previous)) and previous.finished:
            self.store(score=score_after(previous))
        self.post.calling = [key]
        self.company = Company(self, self.post, key)
        self.show(match_of(self.stored))
        if stored.seating is Seating.INVITED:
            yield from self.greet()
        # A rematch that the friend is to begin has no move of the player's to go out with.
        unsent = stored.seating is Seating.HOSTING and stored.sent is Sent.NO and self.to_send
        if stored.untouched or (unsent and not self.link.moves):
            self.invite()
        if stored.unseen:
            self.store(unseen=False)
            self.app.device.replay()
            if self.match.outcome:
                self.finish(self.match.outcome)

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
        if stored.friend_asking is Asking.OPEN and before.friend_asking is not Asking.OPEN:
            navigator.close_all()
            self.app.device.announce(words.asks_back(self.friend))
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
        self.post.store(self.route.id, with_link(self.stored, later, self.app.clock.now))
        self.show(match_of(self.stored))

    def keep(self, match: Match) -> None:
        later = self.link._replace(moves=tuple(match.game().moves), standing=Standing.PLAYING)
        if match.declared and match.declared.winner:
            later = later.resigned_by(self.stored.player)
        elif match.declared:
            later = later._replace(standing=Standing.AGREED)
        self.post.store(self.route.id, with_link(self.stored, later, match.updated))

    def finish(self, outcome: Outcome) -> None:
        announce_outcome(self.app, outcome, self.stored.player, self.outcome_words(outcome))

    def greet(self) -> Waiting[None]:
        others = yield from self.app.database.scan(LINK_GAMES, limit=2)
        app, asks_name = self.app, len(others) == 1 and not self.app.settings.name
        open_dialog(app, greeting_dialog, app, self.stored, asks_name, self.join)

    def join(self) -> None:
        self.app.navigator.close_all()
        seating = Seating.CLAIMED if self.stored.previous else Seating.JOINED
        self.store(seating=seating if self.stored.keys else Seating.SEATED)
        self.company.arrive()
        self.app.device.replay()

    def invite(self) -> None:
        invited = self.stored.seating is not Seating.HOSTING
        self.app.navigator.open(Invitation(self.app, self.address, self.note_sent, invited))

    def address(self) -> str:
        """Nothing until the page has worked out the key that the link has to carry."""
        waiting = self.stored.keys and not self.stored.keys.public
        if waiting and self.reach is Reach.CONNECTING:
            return ""
        return address_of(self.app, self.stored)

    def note_sent(self, result: str) -> None:
        if self.to_send or self.stored.sent not in (Sent.RELAYED, Sent.RECEIVED):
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
        return self.seated and self.stored.seating is not Seating.HOSTING and super().can_resign

    @property
    def can_undo(self) -> bool:
        stored = self.stored
        if not self.seated or self.link.before_move_of(stored.player) < 0:
            return False
        asked = stored.asking is not Asking.NO or stored.friend_asking is Asking.OPEN
        may_ask = not (stored.finished or asked) and self.link.takebacks < MAX_TAKEBACKS
        return may_ask or self._move_is_unsent

    @property
    def _move_is_unsent(self) -> bool:
        stored = self.stored
        since = stored.offer_ply == len(self.link.moves) or stored.friend_asking is not Asking.NO
        unsent = not stored.keys and stored.sent is Sent.NO
        return unsent and self.to_move is Player.FRIEND and not since

    def undo(self) -> None:
        """A move that has not left this device just comes back. Any other needs the friend."""
        stored, plies = self.stored, self.link.before_move_of(self.stored.player)
        if self._move_is_unsent:
            self.change(self.game.copy(plies))
            return
        earliest = plies if stored.back_to is None else stored.back_to
        ask = partial(self._say, asking=Asking.OPEN, back_to=earliest)
        confirm(self.app, "Take back your move?", f"{self.friend} has to agree.", "Ask", ask)

    def _say(self, **wishes: Any) -> None:
        """A link that was sent before does not hold this."""
        self.store(**wishes, sent=Sent.UNKNOWN if self.reach is Reach.DOWN else self.stored.sent)

    def decline_takeback(self) -> None:
        self._say(friend_asking=Asking.REFUSED)

    def allow_takeback(self) -> None:
        self.go_on_to(self.link.taken_back(self.link.before_move_of(self.stored.player.other)))
        self.store(friend_asking=Asking.GRANTED)

    def set_offer(self, standing: Standing) -> None:
        self.go_on_to(self.link._replace(standing=standing))

    def rematch(self) -> Waiting[None]:
        """It follows the last game of the series, from whichever it is asked for."""
        last = self.stored
        while known := (yield from self.app.database.get(LINK_GAMES, key := rematch_id(last))):
            if not known.finished:
                break
            last = known
        else:
            if last.rematch or (yield from self.app.database.get(FINISHED, key)):
                raise RefusalError("You removed this game’s rematch. Send a new invitation.")
            self.app.database.put(LINK_GAMES, key, rematch_of(self.app, last))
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
            warning = "You won’t be able to go on with it, and your friend won’t be told."
        confirm(self.app, "Remove this game?", warning, "Remove", self.remove)

    def remove(self) -> None:
        self.app.database.put(LINK_GAMES, self.route.id, None)
        self.app.navigator.replace(Friends())
