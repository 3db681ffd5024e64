"""The player's games with friends as rows, each saying whose turn it is."""

from collections.abc import Mapping
from typing import Any, TypeVar

from checkers.app.core.host import Waiting
from checkers.app.core.routes import Route
from checkers.app.core.tasks import Pause, Task
from checkers.app.correspondence.keeping import match_of
from checkers.app.correspondence.post import Post, Reach
from checkers.app.games.match import RESULT_WORDS
from checkers.app.routes.friends import FriendGame
from checkers.app.saved.friends import LINK_GAMES, Asking, LinkGame, Seating, Sent
from checkers.app.ui.layers import PageScreen, link
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import disc

R = TypeVar("R", bound=Route)

_DAY = 86_400_000
# Relays allow about twenty subscriptions, and a rematch takes two.
_MOST_ASKED = 8
_LOOK_MILLISECONDS, _MOST_LOOKS = 1000, 7


class ListsGames(PageScreen[R]):
    """A page that lists them. It asks the relays once for news of the recent ones, and hangs up."""

    _asking = False

    def load_games(self) -> Waiting[None]:
        stored = yield from self.app.database.all(LINK_GAMES)
        latest = sorted(stored, key=lambda key: -stored[key].updated)
        ended = [key for key in latest if stored[key].finished][:_MOST_ASKED]
        keys = [key for key in latest if not stored[key].finished] + ended
        self._games = yield from self.app.database.get_many(LINK_GAMES, keys)
        self._post = Post(self.app, lambda *_: None)
        recent = [each for each in self._games.items() if self._may_have_news(each[1])]
        yield from self._post.open(dict(recent[:_MOST_ASKED]))
        self.wake()

    def _may_have_news(self, game: LinkGame) -> bool:
        days = 2 if game.finished and game.sent is not Sent.NO else 30
        return game.keys is not None and self.app.clock.now - game.updated < days * _DAY

    def wake(self) -> None:
        self._asking = bool(self._post.channels())
        if self._asking:
            self.start(self._hang_up(), "relays")

    def _hang_up(self) -> Task:
        for _ in range(_MOST_LOOKS):
            reaches = set(map(self._post.reach, self._post.games))
            yield Pause(_LOOK_MILLISECONDS)
            if Reach.CONNECTING not in reaches:
                break
        self._asking = False
        self._post.forget_reach()

    def channels(self) -> list[dict[str, object]]:
        return self._post.channels() if self._asking else []

    def hear(self, news: Mapping[str, Any]) -> None:
        self._post.hear(news)

    def game_rows(self, finished_shown: int = 0) -> list[Node]:
        games = {key: self._post.games.get(key, game) for key, game in self._games.items()}
        ended = [key for key, game in games.items() if game.finished and not _needs_you(game)]
        hidden = ended[finished_shown:]
        return [self._row(key, game) for key, game in games.items() if key not in hidden]

    def _row(self, key: str, game: LinkGame) -> Node:
        state, tone = _state(game)
        plies = len(game.link().moves)
        note = f"Move {plies // 2 + 1}" if plies else "No moves yet"
        return h(
            "button.row",
            disc(game.player.other),
            h("span.words", h("span", game.friend or "Friend"), h("small", note)),
            h("span.badge", state, class_=tone),
            type="button",
            click=link(self.app, FriendGame(key)),
            key=key,
        )


def _needs_you(game: LinkGame) -> bool:
    unsent = game.sent is Sent.NO and game.link().addressee is not game.player
    return unsent or bool(game.friend_rematch and not game.rematch)


def _state(game: LinkGame) -> tuple[str, str]:
    latest = game.link()
    if game.seating is Seating.TAKEN:
        return "Seat taken", "draw"
    if game.seating is Seating.INVITED:
        return "Invited", "win"
    if game.seating is Seating.HOSTING:
        return "Not joined", "draw"
    if _needs_you(game):
        return ("Rematch?", "win") if game.friend_rematch else ("Not sent", "unsent")
    if game.finished and (result := match_of(game).result):
        return RESULT_WORDS[result], result
    if game.friend_asking is Asking.OPEN:
        return "Asks you", "win"
    return ("Your turn", "win") if latest.turn is game.player else ("Their turn", "draw")
