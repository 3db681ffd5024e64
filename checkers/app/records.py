"""A game as it is stored, the shelf of finished games, and the results against each level."""

from typing import Any, NamedTuple

from checkers.app.saves import Saves, Slot, checked
from checkers.app.settings import LEVELS
from checkers.rules import START, Game, Outcome, Reason, Side, parse_fen

ARCHIVE_LIMIT = 200
LAST_MOMENT = 200_000_000_000_000
"""A bound on stored times, in milliseconds since 1970, that keeps their dates printable."""

OPPONENTS = (*LEVELS, "two", "daily", "friend")
RESULTS = {"win": "Won", "draw": "Draw", "loss": "Lost"}


class Record(NamedTuple):
    """`opponent` is a level, "two", "daily" or "friend"; `player` is the side at the bottom.

    The first `preset` plies were given, not played, and cannot be taken back.
    """

    id: str
    opponent: str
    player: Side
    updated: int
    start: str = START.fen()
    moves: str = ""
    preset: int = 0
    outcome: Outcome | None = None

    def game(self) -> Game:
        """Replays the moves, so keep the result. Raises a `RulesError` if they are not legal."""
        return Game(parse_fen(self.start), self.moves.split())

    def following(self, game: Game, now: int, agreed: Outcome | None = None) -> "Record":
        """This record with the moves of `game`. `agreed` is a resignation or an agreed draw."""
        return self._replace(
            start=game.start.fen(),
            moves=" ".join(map(str, game.moves)),
            outcome=game.outcome() or agreed,
            updated=now,
        )

    @property
    def under_way(self) -> bool:
        """Whether the game is unfinished and a person has moved in it."""
        plies = len(self.moves.split()) - self.preset
        first_to_move = (self.start[0] == self.player) == (self.preset % 2 == 0)
        return not self.outcome and plies > (0 if first_to_move or self.opponent == "two" else 1)

    @property
    def result(self) -> str | None:
        """One of `RESULTS`, as `player` sees it."""
        if self.outcome is None:
            return None
        return {self.player: "win", None: "draw"}.get(self.outcome.winner, "loss")


def encode_record(record: Record) -> dict[str, Any]:
    return {**record._asdict(), "outcome": record.outcome and record.outcome._asdict()}


def decode_record(data: Any) -> Record:
    """Checks the shape only. Replaying hundreds of games at each visit would be too slow."""
    ending = data["outcome"]
    winner = None if ending is None or ending["winner"] is None else Side(ending["winner"])
    record = Record(
        checked(str, data["id"]),
        checked(str, data["opponent"]),
        Side(data["player"]),
        checked(int, data["updated"]),
        parse_fen(data["start"]).fen() if data["start"] != START.fen() else data["start"],
        checked(str, data["moves"]),
        checked(int, data["preset"]),
        None if ending is None else Outcome(winner, Reason(ending["reason"])),
    )
    if record.opponent not in OPPONENTS or not 0 <= record.updated <= LAST_MOMENT:
        raise ValueError("not a game of this app")
    if not 0 <= record.preset <= len(record.moves.split()):
        raise ValueError("more preset moves than moves")
    return record


def _merge_archives(here: list[Record], restored: list[Record]) -> list[Record]:
    oldest_first = sorted(restored + here, key=lambda record: (record.updated, record.id))
    latest = {record.id: record for record in oldest_first}
    newest_first = sorted(latest.values(), key=lambda each: (each.updated, each.id), reverse=True)
    return newest_first[:ARCHIVE_LIMIT]


ARCHIVE: Slot[list[Record]] = Slot(
    "archive",
    "past games",
    default=list,
    decode=lambda data: [decode_record(each) for each in checked(list, data)],
    encode=lambda records: [encode_record(record) for record in records],
    merge=_merge_archives,
    shrink=lambda records: records[: len(records) * 3 // 4] if records else None,
)
"""Finished games, newest first."""


def _decode_results(data: Any) -> dict[str, tuple[str, str]]:
    results = {game_id: (level, result) for game_id, (level, result) in data.items()}
    if any(level not in LEVELS or result not in RESULTS for level, result in results.values()):
        raise ValueError("not a result")
    return results


SCORES: Slot[dict[str, tuple[str, str]]] = Slot(
    "results",
    "results",
    default=dict,
    decode=_decode_results,
    encode=dict,
    merge=lambda here, restored: here | restored | here,
)
"""The level and first result of each game against the computer, by the game's id."""


def keep_finished(saves: Saves, record: Record) -> None:
    """Shelve a finished game, in place of an earlier ending of it, and count its first result."""
    if record.opponent in LEVELS and record.result and record.id not in saves[SCORES]:
        saves[SCORES] = saves[SCORES] | {record.id: (record.opponent, record.result)}
    others = [each for each in saves[ARCHIVE] if each.id != record.id]
    saves[ARCHIVE] = [record, *others][:ARCHIVE_LIMIT]


def ended_since(saves: Saves, record: Record) -> bool:
    """Whether the shelf holds a later ending of this game."""
    return any(each.id == record.id and each.updated > record.updated for each in saves[ARCHIVE])


def tally(saves: Saves, level: str) -> tuple[int, ...]:
    """Wins, draws and losses against a level."""
    results = list(saves[SCORES].values())
    return tuple(results.count((level, result)) for result in RESULTS)
