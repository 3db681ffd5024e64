"""The player's games with friends as rows, each saying whose turn it is."""

from collections.abc import Mapping
from typing import Any, TypeVar

from checkers.app.core.clock import DAY
from checkers.app.core.host import Waiting
from checkers.app.core.routes import Route
from checkers.app.core.tasks import Pause, Task
from checkers.app.correspondence.keeping import match_of
from checkers.app.correspondence.post import Post
from checkers.app.games.match import RESULT_WORDS
from checkers.app.routes.friends import FriendGame
from checkers.app.saved.friends import LINK_GAMES, Asking, LinkGame, Seating, Sent
from checkers.app.ui.dates import short_date
from checkers.app.ui.layers import PageScreen, link
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import caption, disc, row

R = TypeVar("R", bound=Route)

# Relays allow about twenty subscriptions, and a rematch takes two.
_ASKED_AT_ONCE = 8
_LOOK_MILLISECONDS = 10_000
_FINISHED_KEPT = 8
_ANSWER_AWAITED, _INVITATION_SHOWN = 30 * DAY, 7 * DAY


class ListsGames(PageScreen[R]):
    """A page that lists them. It asks the relays once for news of them, and hangs up."""

    def load_games(self) -> Waiting[None]:
        stored = yield from self.app.database.all(LINK_GAMES)
        latest = sorted(stored, key=lambda key: -stored[key].updated)
        ended = [key for key in latest if stored[key].finished][:_FINISHED_KEPT]
        keys = [key for key in latest if not stored[key].finished] + ended
        games = yield from self.app.database.get_many(LINK_GAMES, keys)
        self._keys, self._post = list(games), Post(self.app, self._heard)
        yield from self._post.open(games)
        self.wake()

    @property
    def friend_games(self) -> dict[str, LinkGame]:
        return {key: self._post.games[key] for key in self._keys}

    def _age(self, game: LinkGame) -> int:
        return self.app.clock.now - game.updated

    def _may_have_news(self, key: str) -> bool:
        game = self._post.games[key]
        settled = game.rematch and game.friend_rematch
        if not self._post.is_live(key) or settled:
            return False
        under_way = not game.finished and game.seating is not Seating.HOSTING
        return under_way or self._age(game) < _ANSWER_AWAITED

    def wake(self) -> None:
        if keys := list(filter(self._may_have_news, self._keys)):
            self._post.calling = keys[:_ASKED_AT_ONCE]
            self._post.publish_again()
            self.start(self._ask_in_turn(keys), "relays")

    def _ask_in_turn(self, keys: list[str]) -> Task:
        while keys := keys[len(self._post.calling) :]:
            yield Pause(_LOOK_MILLISECONDS)
            self._post.calling = keys[:_ASKED_AT_ONCE]
        yield Pause(_LOOK_MILLISECONDS)
        self._post.calling = []

    def channels(self) -> list[dict[str, object]]:
        return self._post.channels()

    def hear(self, news: Mapping[str, Any]) -> None:
        self._post.hear(news)

    def _heard(self, key: str, before: LinkGame) -> None:
        game = self._post.games[key]
        if game.text != before.text:
            self._post.store(key, game._replace(unseen=True))

    def current_games(self) -> list[str]:
        """The keys of those that are still of interest. Any that wait for the player come first."""
        games = {key: game for key, game in self.friend_games.items() if self._is_current(game)}
        return sorted(games, key=lambda key: not waits_for_player(games[key]))

    def _is_current(self, game: LinkGame) -> bool:
        if game.seating in (Seating.HOSTING, Seating.INVITED):
            return not game.untouched and self._age(game) < _INVITATION_SHOWN
        if game.seating is Seating.TAKEN:
            return False
        return not game.finished or game.unseen or _is_unsent(game) or _is_challenged(game)

    def game_row(self, key: str) -> Node:
        game = self._post.games[key]
        state, tone = _state(game)
        plies, day = len(game.link().moves), short_date(self.app.clock.local_time(game.updated))
        note = f"Move {plies // 2 + 1} · {day}" if plies and not game.finished else day
        words = caption(game.friend or "Friend", note), h("span.badge", state, class_=tone)
        return row(link(self.app, FriendGame(key)), disc(game.player.other), words, key=key)


def waits_for_player(game: LinkGame) -> bool:
    """Whether there is something to see, to answer or to send."""
    if game.unseen or _is_unsent(game) or _is_challenged(game):
        return True
    if game.finished or (game.seating is Seating.HOSTING and game.keys):
        return False
    asked = game.seating is Seating.INVITED or game.friend_asking is Asking.OPEN
    return asked or game.link().turn is game.player


def _is_unsent(game: LinkGame) -> bool:
    return game.sent is Sent.NO and game.link().addressee is not game.player


def _is_challenged(game: LinkGame) -> bool:
    return bool(game.friend_rematch and not game.rematch)


def _state(game: LinkGame) -> tuple[str, str]:
    latest = game.link()
    if game.seating is Seating.TAKEN:
        return "Seat taken", "draw"
    if game.seating is Seating.INVITED:
        return "Invited", "win"
    if game.untouched or _is_unsent(game):
        return "Not sent", "unsent"
    if game.seating is Seating.HOSTING and game.keys:
        return "Not joined", "draw"
    if _is_challenged(game):
        return "Rematch?", "win"
    if game.finished and (result := match_of(game).result):
        return RESULT_WORDS[result], result
    if game.friend_asking is Asking.OPEN:
        return "Asks you", "win"
    return ("Your turn", "win") if latest.turn is game.player else ("Their turn", "draw")
