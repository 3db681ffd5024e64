"""The games by link that this device keeps."""

from typing import Any, NamedTuple

from checkers.app.club.friend_link import Link, Relation, compare, decode, encode
from checkers.app.parts import RefusalError
from checkers.app.records import LAST_MOMENT, Record, keep_finished
from checkers.app.saves import Saves, Slot, checked
from checkers.rules import Side

MAX_GAMES = 30
MAX_NAME_LENGTH = 30


class FriendGame(NamedTuple):
    """`name` is what the player calls the friend. It stays on this device."""

    link: Link
    player: Side
    updated: int
    name: str = ""

    def record(self) -> Record:
        blank = Record(self.link.id, "friend", self.player, self.updated)
        return blank.following(self.link.game(), self.updated, self.link.chosen_outcome())


def _decode_game(data: Any) -> FriendGame:
    updated, name = checked(int, data["updated"]), checked(str, data["name"])
    if not 0 <= updated <= LAST_MOMENT:
        raise ValueError("no such time")
    link = decode(checked(str, data["link"]))
    return FriendGame(link, Side(data["player"]), updated, name[:MAX_NAME_LENGTH])


def _merge(here: list[FriendGame], restored: list[FriendGame]) -> list[FriendGame]:
    """A game on this device gives way only to a later state of itself."""
    games = {game.link.id: game for game in here}
    for game in restored:
        ours = games.setdefault(game.link.id, game)
        if compare(ours.link, game.link, ours.player) in (Relation.NEXT, Relation.AHEAD):
            games[game.link.id] = ours._replace(link=game.link, updated=game.updated)
    return list(games.values())


FRIEND_GAMES: Slot[list[FriendGame]] = Slot(
    "friends",
    "games with friends",
    default=list,
    decode=lambda data: [_decode_game(each) for each in checked(list, data)],
    encode=lambda games: [{**game._asdict(), "link": encode(game.link)} for game in games],
    merge=_merge,
)
"""The one that was last open comes first."""


def find(saves: Saves, game_id: str) -> FriendGame | None:
    return next((game for game in saves[FRIEND_GAMES] if game.link.id == game_id), None)


def keep(saves: Saves, game: FriendGame) -> None:
    """Store `game` first. A new one pushes out the oldest finished game, never an unfinished."""
    others = [each for each in saves[FRIEND_GAMES] if each.link.id != game.link.id]
    if len(others) >= MAX_GAMES and not find(saves, game.link.id):
        finished = [each for each in others if each.record().outcome]
        if not finished:
            raise RefusalError(
                f"You have {MAX_GAMES} unfinished games with friends. Finish or remove one first."
            )
        others.remove(finished[-1])
    before = find(saves, game.link.id)
    saves[FRIEND_GAMES] = [game, *others]
    if (record := game.record()).outcome and not (before and before.link == game.link):
        keep_finished(saves, record)


def forget(saves: Saves, game_id: str) -> None:
    saves[FRIEND_GAMES] = [game for game in saves[FRIEND_GAMES] if game.link.id != game_id]
