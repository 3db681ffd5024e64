"""Where matches are kept: the two in progress, and all that are finished."""

from checkers.app.core.app import App
from checkers.app.core.database import Table
from checkers.app.core.host import Waiting
from checkers.app.core.saves import Slot
from checkers.app.core.settings import Settings
from checkers.app.games.match import Kind, Match, Player, upgrade_match
from checkers.engine.opponents.roster import OPPONENTS


def _upgrade_game_in_progress(data: object) -> object:
    """A game that was taken back after its result counted goes on as a second try."""
    counted = isinstance(data, dict) and (data.get("rated_as") or data.get("crowns"))
    if isinstance(data, dict) and counted and not data.get("outcome"):
        data = {**data, "id": f"{data.get('id')}-again", "kind": Kind.RETRY.value}
    return upgrade_match(data)


def _current_game(name: str, title: str, opponent: Player) -> Slot[Match | None]:
    def verify(match: Match | None) -> None:
        if match:
            match.verify()
            known = opponent is Player.PERSON or match.opponent.name in OPPONENTS
            if match.opponent.player is not opponent or not known:
                raise ValueError("It is another kind of game.")

    upgrades = [_upgrade_game_in_progress]
    return Slot(name, title, Match | None, None, verify=verify, upgrades=upgrades, oldest=2)


COMPUTER_GAME = _current_game("game.computer", "game against the computer", Player.COMPUTER)
TWO_PLAYER_GAME = _current_game("game.two", "two-player game", Player.PERSON)


def slot_for(match: Match) -> Slot[Match | None]:
    return COMPUTER_GAME if match.opponent.player is Player.COMPUTER else TWO_PLAYER_GAME


def _matches(name: str, title: str) -> Table[Match]:
    return Table(
        name,
        title,
        Match,
        verify=Match.verify,
        upgrades=[upgrade_match],
        valid_key=lambda key, match: key == match.id,
        merge=lambda here, restored: (
            restored if restored.continues(here) and not here.continues(restored) else here
        ),
        conflicts=lambda here, restored: not (here.continues(restored) or restored.continues(here)),
        renamed=lambda match, key: match._replace(id=key),
    )


FINISHED = _matches("games", "past games")
"""By id. Play after the end of a game that counts is a second try, with an id of its own."""

UNFINISHED = _matches("unfinished", "unfinished games")
"""By id: games that a restore put aside, since only one of each kind can be in progress.

One may be another course of the game in progress. They share the id, so the first to end counts.
"""


def take_up(app: App, match: Match) -> Waiting[None]:
    """Make one of `UNFINISHED` the game in progress, and put aside the one that was."""
    slot = slot_for(match)
    current = app.saves[slot]
    other = (yield from app.database.get(UNFINISHED, current.id)) if current else None
    # First, since the one in progress may be another state of the same game.
    app.database.put(UNFINISHED, match.id, None)
    if current and current.worth_keeping:
        if other and other.id != match.id and not current.continues(other):
            app.database.put(UNFINISHED, other.branch().id, other.branch())
        app.database.put(UNFINISHED, current.id, current)
    app.saves[slot] = match


def last_opponent(app: App) -> str:
    """The id of the computer player last chosen. Settings may name one that does not exist."""
    return app.settings.level if app.settings.level in OPPONENTS else Settings().level
