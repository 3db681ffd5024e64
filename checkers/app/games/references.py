"""A short text that stands for any game, so that a route can name it and a reload can find it."""

from typing import NamedTuple
from zlib import crc32

from checkers.app.core.app import App
from checkers.app.core.database import Table
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.schema import Moment
from checkers.app.games.export import to_pdn
from checkers.app.games.match import Kind, Match, Player, Seat, upgrade_match
from checkers.app.games.stores import FINISHED
from checkers.rules import Game, Side, pdn
from checkers.rules.pdn.errors import MAX_GAME_LENGTH
from checkers.rules.pdn.tags import player_name

MOST_OPENED = 60
_OPENED_PREFIX = "opened-"


class Opened(NamedTuple):
    """A game that was lately opened. One from a file or a study has its PDN as `text`."""

    match: Match
    opened: Moment
    text: str = ""


def _upgrade(data: object) -> object:
    return {**data, "match": upgrade_match(data.get("match"))} if isinstance(data, dict) else data


OPENED = Table(
    "opened",
    "recently opened games",
    Opened,
    verify=lambda each: each.match.verify(),
    upgrades=[_upgrade],
)


def refer_to_match(app: App, match: Match) -> str:
    """The reference to a match as it stands now. That of a past game may also be its id."""
    return _keep(app, Opened(match, app.clock.now), f"{match.id} {match.moves} {match.outcome}")


def refer_to_record(app: App, record: pdn.Record) -> str:
    """Its match is the main line up to any draw by the rules, between the named players.

    Raises `RefusalError` if its PDN could not be read back.
    """
    whole, text = record.game(), pdn.write(record)
    if len(text) > MAX_GAME_LENGTH:
        raise RefusalError(
            f"With its tags and move numbers, this game is over {MAX_GAME_LENGTH:,} characters."
        )
    game = Game(whole.start)
    for move in whole.moves:
        if not game.outcome():
            game.play(move)
    black, white = (Seat(Player.PERSON, player_name(record.tags, side)) for side in Side)
    match = Match(_reference(text), Kind.IMPORTED, black, white, game.start.turn, app.clock.now)
    return _keep(app, Opened(match.following(game, app.clock.now), app.clock.now, text), text)


def look_up(app: App, reference: str) -> Waiting[tuple[Match, pdn.Record]]:
    """The game as a match, and as a record with any notes. Raises `RefusalError`."""
    if reference.startswith(_OPENED_PREFIX):
        kept = yield from app.database.scan(OPENED)
        for key in sorted(kept, key=lambda key: kept[key].opened)[:-MOST_OPENED]:
            if key != reference:
                app.database.put(OPENED, key, None)
        if opened := (yield from app.database.get(OPENED, reference)):
            record = next(pdn.scan(opened.text)).read() if opened.text else None
            return opened.match, record or to_pdn(app, opened.match)
    elif match := (yield from app.database.get(FINISHED, reference)):
        return match, to_pdn(app, match)
    raise RefusalError("That game is not on this device.")


def _keep(app: App, opened: Opened, identity: str) -> str:
    app.database.put(OPENED, _reference(identity), opened)
    return _reference(identity)


def _reference(identity: str) -> str:
    return f"{_OPENED_PREFIX}{crc32(identity.encode(errors='replace')):08x}{len(identity):x}"
