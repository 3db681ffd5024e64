"""What a game's PDN tags say of it, in a line or two."""

from collections.abc import Mapping

from checkers.rules import Side
from checkers.rules.pdn.tags import player_name

RESULTS = {"1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½", "0-0": "0–0"}
_COLORS = ("Black", "White", "Red")


def describe(tags: Mapping[str, str], first: Side) -> tuple[str, list[str]]:
    """A headline, which may be empty, and the result, event and date where they are known.

    The side that moves `first` is named first, as in the result. Beside a result, an
    unknown player is "?", since one name alone would read as that of the first.
    """
    known = {name: value for name, value in tags.items() if value.strip("?.-/ ")}
    sides = first.name.title(), first.other.name.title()
    result = RESULTS.get(tags.get("Result", ""), "")
    players = [known.get(side, "?") for side in sides if result or side in known]
    named = any(player not in ("?", *_COLORS) for player in players)
    headline = " – ".join(players) if named else known.pop("Event", "")
    date = known.get("Date", "").rstrip("?.-/")
    event = known.get("Event", "")
    details = result, event, "" if date in event else date
    return headline, [each for each in details if each]


def title_of(tags: Mapping[str, str], first: Side) -> str:
    """The headline, for where no result is shown."""
    return describe({**tags, "Result": ""}, first)[0]


def player(tags: Mapping[str, str], side: Side) -> str:
    """Nothing, if the tag only names the color."""
    name = player_name(tags, side)
    return "" if name in _COLORS else name
