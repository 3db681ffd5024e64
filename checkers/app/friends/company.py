"""Being at the board together: showing that the player is here, and passing reactions."""

from functools import partial

from checkers.app.core.tasks import Pause, Task
from checkers.app.correspondence.post import Post
from checkers.app.correspondence.presence import BEAT_MILLISECONDS, REACTIONS, Presence
from checkers.app.routes.friends import FriendGame
from checkers.app.saved.friends import Sent
from checkers.app.ui.layers import BoardScreen, Page, open_dialog
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import button

_TICK_MILLISECONDS = 5000
_SHOWN_MILLISECONDS = 4000


class Company:
    def __init__(self, screen: BoardScreen[FriendGame], post: Post, key: str) -> None:
        self._screen, self._app, self._post, self._key = screen, screen.app, post, key
        self._shown = {True: "", False: ""}
        self.arrive()

    @property
    def friend_is_here(self) -> bool:
        presence = self._post.presence.get(self._key)
        return presence is not None and presence.friend_is_here(self._app.clock.now)

    def arrive(self) -> None:
        if self._post.is_live(self._key):
            presence = self._post.presence[self._key] = Presence(self._app.new_id())
            self._screen.start(self._beat(presence), "beat")

    def depart(self) -> None:
        self._screen.stop("beat")
        self._post.presence.pop(self._key, None)

    def _beat(self, presence: Presence) -> Task:
        """Seldom, since relays limit what they take. Sooner if a move may have been lost."""
        while True:
            for _ in range(BEAT_MILLISECONDS // _TICK_MILLISECONDS):
                yield Pause(_TICK_MILLISECONDS)
                if self.friend_is_here and self._post.games[self._key].sent is not Sent.RECEIVED:
                    break
            presence.beat()

    def choose_reaction(self) -> None:
        choices = [button(words, partial(self._react, name)) for name, words in REACTIONS.items()]
        open_dialog(self._app, Page, "Say something", h("div.reactions", choices))

    def _react(self, name: str) -> None:
        self._app.navigator.close_all()
        if presence := self._post.presence.get(self._key):
            presence.beat(name)
            self.show(REACTIONS[name], mine=True)

    def show(self, reaction: str, mine: bool = False) -> None:
        """A reaction has its few seconds, however fast the friend sends more."""
        if mine or not self._shown[mine]:
            self._shown[mine] = reaction
            self._app.device.announce(reaction)
            self._screen.start(self._fade(mine), f"reaction {mine}")

    def _fade(self, mine: bool) -> Task:
        yield Pause(_SHOWN_MILLISECONDS)
        self._shown[mine] = ""

    def reaction(self, mine: bool) -> str:
        return self._shown[mine]
