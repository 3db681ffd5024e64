"""The live games that a screen has open. web/live/relays.js does the carrying."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.correspondence.keeping import keep
from checkers.app.correspondence.messages import digest, hear_relayed, relayed_text
from checkers.app.correspondence.presence import Presence
from checkers.app.correspondence.rematch import arranged
from checkers.app.saved.friends import LINK_GAMES, Keys, LinkGame, Seating, Sent
from checkers.links import fields_of


class Reach(StrEnum):
    """Whether any relay is carrying a game."""

    CONNECTING = "connecting"
    UP = "up"
    DOWN = "down"


class Post:
    """Keeps `games` in step with the friends' devices, and stores each change.

    Only the games in `calling` use the relays. `on_change(key, before)` hears of what a friend did.
    A game with a `presence` is being looked at, and `on_reaction` hears that friend's reactions.
    """

    def __init__(
        self,
        app: App,
        on_change: Callable[[str, LinkGame], None],
        on_reaction: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._app = app
        self._on_change = on_change
        self._on_reaction = on_reaction
        self._reach: dict[str, Reach] = {}
        self._name = app.new_id()
        self._round = 0
        self.calling: list[str] = []
        self.games: dict[str, LinkGame] = {}
        self.presence: dict[str, Presence] = {}

    def open(self, games: Mapping[str, LinkGame]) -> Waiting[None]:
        """A rematch is arranged through the game before it, so that is opened too."""
        earlier = [game.previous for game in games.values() if game.being_arranged]
        self.games = (yield from self._app.database.get_many(LINK_GAMES, earlier)) | dict(games)
        self._arrange()

    def store(self, key: str, game: LinkGame) -> None:
        if game != (before := self.games.get(key)):
            self.games[key] = game
            keep(self._app, key, game, before)
            self._arrange()

    def _arrange(self) -> None:
        for key, game in list(self.games.items()):
            if game.being_arranged and game.previous in self.games:
                rematch, previous = arranged(game, self.games[game.previous])
                if (rematch, previous) != (game, self.games[game.previous]):
                    self.games |= {key: rematch, game.previous: previous}
                    keep(self._app, key, rematch)
                    keep(self._app, game.previous, previous)

    def is_live(self, key: str) -> bool:
        game = self.games[key]
        joined = game.seating not in (Seating.INVITED, Seating.TAKEN)
        return self._app.device.has_relays and game.keys is not None and joined

    def reach(self, key: str) -> Reach:
        return self._reach.get(key, Reach.CONNECTING) if self.is_live(key) else Reach.DOWN

    def publish_again(self) -> None:
        """A relay may have lost what it had, or the device may have slept through a broken line."""
        self._round += 1

    def channels(self) -> list[dict[str, object]]:
        called = map(self.games.__getitem__, self.calling)
        wanted = {*self.calling, *(game.previous for game in called if game.being_arranged)}
        return [
            self._channel(key, game, game.keys)
            for key, game in self.games.items()
            if game.keys and self.is_live(key) and key in wanted
        ]

    def _channel(self, key: str, game: LinkGame, keys: Keys) -> dict[str, object]:
        # A guest says nothing until they have seen that nobody else has the seat.
        speaks = game.seating is not Seating.JOINED
        presence = self.presence.get(key) if speaks else None
        return {
            "id": key,
            "listener": self._name,
            "topic": digest("topic", keys.secret),
            "cipher": digest("cipher", keys.secret),
            "private": keys.private,
            "only": keys.friend if speaks else "",
            "text": relayed_text(game, keys, self._app.settings.name) if speaks else "",
            "round": self._round,
            "beat": presence.text if presence else "",
            "farewell": presence.farewell if presence else "",
        }

    def hear(self, news: Mapping[str, Any]) -> None:
        """News of a channel: its `reach`, a text that a relay has `kept`, or a sender's `text`."""
        key = news["id"]
        game = before = self.games.get(key)
        if not (game and before and game.keys and self.is_live(key)):
            return
        if "reach" in news:
            self._reach[key] = Reach(news["reach"])
            game = game._replace(keys=game.keys._replace(public=news["public"] or game.keys.public))
            if game.seating is Seating.JOINED and self._reach[key] is Reach.UP:
                game = game._replace(seating=Seating.CLAIMED)
        elif "kept" in news:
            # Until a friend has joined, what matters is whether the invitation has gone out.
            awaited = game.sent is not Sent.RECEIVED and not game.untouched
            if awaited and fields_of(news["kept"])["friend"] == game.text:
                game = game._replace(sent=Sent.RELAYED)
        else:
            game = self._heard(key, game, news["sender"], fields_of(news["text"]))
        self.store(key, game)
        if game != before:
            self._on_change(key, before)

    def _heard(self, key: str, game: LinkGame, sender: str, fields: Mapping[str, str]) -> LinkGame:
        now, presence = self._app.clock.now, self.presence.get(key)
        game = hear_relayed(game, sender, fields, now)
        from_friend = game.keys and sender == game.keys.friend
        if presence and from_friend and (reaction := presence.hear(fields, now)):
            self._on_reaction(reaction)
        return game
