"""Starting and storing a game with a friend."""

import os

from checkers.app.core.app import App
from checkers.app.games.link import Link
from checkers.app.games.match import Allowed, Kind, Match, Player, Seat, seats
from checkers.app.games.stores import FINISHED
from checkers.app.progress.days import keep_streak
from checkers.app.progress.scoring import record
from checkers.app.saved.friends import LINK_GAMES, Keys, LinkGame, Seating
from checkers.rules import Side


def new_keys(secret: str = "", friend: str = "") -> Keys:
    return Keys(secret or os.urandom(16).hex(), os.urandom(32).hex(), friend=friend)


def new_game(app: App, link: Link, player: Side, seating: Seating, keys: Keys | None) -> LinkGame:
    return LinkGame("", player, 0, seating=seating, keys=keys).with_link(link, app.clock.now)


def match_of(game: LinkGame) -> Match:
    link = game.link()
    black, white = seats(game.player, Seat(Player.FRIEND, game.friend))
    blank = Match(link.id, Kind.BY_LINK, black, white, game.player, game.updated)
    return blank.following(link.game(), game.updated, link.chosen_outcome())._replace(
        allowed=Allowed(hints=False, draw_offers=False),
        head_start=link.head_start if game.player is Side.BLACK else -link.head_start,
    )


def keep(app: App, key: str, game: LinkGame, before: LinkGame | None = None) -> None:
    """The list of past games follows, even where a game that had ended goes on."""
    app.database.put(LINK_GAMES, key, game)
    if game.seating in (Seating.INVITED, Seating.TAKEN):
        return
    if game.finished:
        record(app, match_of(game)._replace(id=key))
        if before and not before.finished:
            keep_streak(app)
    elif before and before.finished:
        app.database.put(FINISHED, key, None)
