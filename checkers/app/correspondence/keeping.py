"""Starting and storing a game with a friend."""

import os

from checkers.app.core.app import App
from checkers.app.games.link import Link, Standing, encode
from checkers.app.games.match import Allowed, Kind, Match, Player, Seat, seats
from checkers.app.games.stores import FINISHED
from checkers.app.progress.days import keep_streak
from checkers.app.progress.scoring import record
from checkers.app.saved.friends import LINK_GAMES, Asking, Keys, LinkGame, Seating, Sent
from checkers.rules import Side


def new_keys(secret: str = "", friend: str = "") -> Keys:
    return Keys(secret or os.urandom(16).hex(), os.urandom(32).hex(), friend=friend)


def new_game(app: App, link: Link, player: Side, seating: Seating, keys: Keys | None) -> LinkGame:
    return with_link(LinkGame("", player, 0, seating=seating, keys=keys), link, app.clock.now)


def with_link(stored: LinkGame, link: Link, now: int) -> LinkGame:
    """The game once `link` is its latest."""
    offered = link.standing is Standing.DRAW_OFFERED
    game = stored._replace(
        text=encode(link),
        updated=now,
        sent=Sent.NO,
        finished=link.closed or link.game().outcome() is not None,
        offer_ply=len(link.moves) if offered else stored.offer_ply,
    )
    if not stored.text or link.same_play(before := stored.link()):
        return game
    if len(link.moves) < len(before.moves) and not offered:
        game = game._replace(offer_ply=None)
    # A wish holds until the friend has moved, since their consent may be on its way.
    waiting = link.turn is not stored.player and link.takebacks == before.takebacks
    back_to = stored.back_to if waiting else None
    return game._replace(asking=Asking.NO, friend_asking=Asking.NO, back_to=back_to)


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
