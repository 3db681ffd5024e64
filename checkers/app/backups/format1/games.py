"""Games and results as format 1 kept them."""

from collections.abc import Iterator
from datetime import date
from typing import Literal, NamedTuple

from checkers.app.backups.merging import Incoming
from checkers.app.core.schema import Count, Moment, decode
from checkers.app.games.match import Allowed, Kind, Match, Player, Seat, seats
from checkers.app.games.stores import FINISHED
from checkers.app.saved.results import RESULTS, Scorecard
from checkers.rules import START, Outcome, Side, parse_fen
from checkers.rules.openings import THREE_MOVE_BALLOTS, TWO_MOVE_OPENINGS


class _Game(NamedTuple):
    id: str
    opponent: Literal["easy", "normal", "hard", "sharp", "two", "daily", "friend"]
    player: Side
    updated: Moment
    start: str
    moves: str
    preset: Count
    outcome: Outcome | None


def _match_from(data: object) -> Match:
    """Raises a `ValueError`. A daily is taken for a first try: only its history knows better."""
    old = decode(_Game, data)
    start = parse_fen(old.start).fen()
    opponent = {"two": Seat(), "friend": Seat(Player.FRIEND)}.get(
        old.opponent, Seat(Player.COMPUTER, old.opponent)
    )
    black, white = seats(old.player, opponent)
    kind = _kind_of(old._replace(start=start))
    match = Match(old.id, kind, black, white, old.player, old.updated, start, old.moves)
    match = match._replace(preset=old.preset, outcome=old.outcome)
    if kind is Kind.DAILY:
        day = date.fromisoformat(old.id.removeprefix("daily-")[:10])
        return match._replace(day=day, allowed=Allowed(False, False, False))
    return (
        match._replace(allowed=Allowed(hints=False, draw_offers=False))
        if kind is Kind.BY_LINK
        else match
    )


def _kind_of(old: _Game) -> Kind:
    if old.opponent in ("daily", "friend"):
        return Kind.DAILY if old.opponent == "daily" else Kind.BY_LINK
    if not old.preset:
        return Kind.STANDARD if old.start == START.fen() else Kind.SET_UP
    given = tuple(old.moves.split()[: old.preset])
    drawn = old.start == START.fen() and (given in TWO_MOVE_OPENINGS or given in THREE_MOVE_BALLOTS)
    return Kind.BALLOT if drawn else Kind.RETRY


def game_in_progress(data: object) -> Match | None:
    return None if data is None else _match_from(data)


def convert_game(part: object) -> Iterator[Incoming]:
    match = _match_from(part)
    yield Incoming(FINISHED, match.id, match)


class _Result(NamedTuple):
    id: str
    result: Scorecard


def convert_result(part: object) -> Iterator[Incoming]:
    key, result = decode(_Result, part)
    # Nothing says whether such a win had help, so it earns the one crown that any win does.
    yield Incoming(RESULTS, key, result._replace(crowns=int(result.result == "win")))
