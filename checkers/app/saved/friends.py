"""The games with friends that this device keeps."""

import re
from enum import StrEnum
from typing import Annotated, NamedTuple

from checkers.app.core.database import Table
from checkers.app.core.schema import Count, Moment
from checkers.app.games.link import Link, LinkOrder, compare, decode
from checkers.app.games.match import Tally
from checkers.rules import Side

is_key = re.compile(r"[0-9a-f]{64}").fullmatch
is_secret = re.compile(r"[0-9a-f]{32}").fullmatch


class Sent(StrEnum):
    """What became of the game as it stands here. A link that was copied by hand is `UNKNOWN`."""

    NO = "no"
    SHARED = "shared"
    COPIED = "copied"
    UNKNOWN = "unknown"
    RELAYED = "relayed"
    RECEIVED = "received"


class Seating(StrEnum):
    """How far the two players have come in sitting down.

    A guest is `INVITED`, looks for a rival once they have `JOINED`, and has then `CLAIMED` the seat
    until the host says whose it is.
    """

    HOSTING = "hosting"
    INVITED = "invited"
    JOINED = "joined"
    CLAIMED = "claimed"
    SEATED = "seated"
    TAKEN = "taken"


class Asking(StrEnum):
    """A side's wish to take back its move, and the answer that it has just had."""

    NO = "no"
    OPEN = "open"
    REFUSED = "refused"
    GRANTED = "granted"


class Keys(NamedTuple):
    """The two players share the `secret`, which encrypts. The other keys sign.

    The page works out the `public` key from the `private` one. `friend` is the other public key.
    """

    secret: Annotated[str, is_secret]
    private: Annotated[str, is_key]
    public: Annotated[str, lambda key: not key or is_key(key)] = ""
    friend: Annotated[str, lambda key: not key or is_key(key)] = ""


class LinkGame(NamedTuple):
    """A game with a friend. One with `keys` is live: its links deliver themselves.

    `text` is the latest link, and `finished` saves a list from replaying it. `name` is what the
    player calls the friend, and `signature` what the friend calls themself. `offer_ply` is the
    length of the game when either side last offered a draw, and `back_to` how far the player has
    asked to go back. `heard` is the friend's last sealed link. A rematch has the id of the
    `previous` game and the `score` up to it. That game carries each side's offer of the rematch.
    `unseen` says that it went on while the player was not at the board.
    """

    text: str
    player: Side
    updated: Moment
    name: str = ""
    signature: str = ""
    sent: Sent = Sent.NO
    finished: bool = False
    offer_ply: Count | None = None
    seating: Seating = Seating.SEATED
    keys: Keys | None = None
    heard: str = ""
    asking: Asking = Asking.NO
    friend_asking: Asking = Asking.NO
    back_to: Count | None = None
    previous: str = ""
    score: Tally = Tally()
    rematch: str = ""
    friend_rematch: str = ""
    unseen: bool = False

    @property
    def friend(self) -> str:
        return self.name or self.signature

    @property
    def untouched(self) -> bool:
        """Whether it is an invitation that has gone to nobody, with nothing played."""
        new = self.seating is Seating.HOSTING and self.sent is Sent.NO
        return new and not (self.previous or self.finished or self.link().moves)

    @property
    def being_arranged(self) -> bool:
        """Whether it is a live rematch that the friend's device has yet to speak in."""
        unsettled = self.seating in (Seating.HOSTING, Seating.CLAIMED)
        return bool(self.previous and self.keys and unsettled)

    def link(self) -> Link:
        return decode(self.text)


def _merge(here: LinkGame, restored: LinkGame) -> LinkGame:
    """A game on this device gives way only to a later state of itself, or to the seat's owner."""
    relation = compare(here.link(), restored.link())
    seated = here.seating is not Seating.SEATED and restored.seating is Seating.SEATED
    if _other_seat(here, restored):
        later = _claim(restored) > _claim(here)
    else:
        later = relation is LinkOrder.AHEAD or (seated and relation is LinkOrder.SAME)
    return (restored if later else here)._replace(name=here.name or restored.name)


def _other_seat(here: LinkGame, restored: LinkGame) -> bool:
    return (here.keys and here.keys.private) != (restored.keys and restored.keys.private)


def _claim(game: LinkGame) -> int:
    """How good its claim to the seat is: none, not yet answered, or granted."""
    return {Seating.INVITED: 0, Seating.TAKEN: 0, Seating.SEATED: 2}.get(game.seating, 1)


def _conflicts(here: LinkGame, restored: LinkGame) -> bool:
    if not _other_seat(here, restored):
        return compare(here.link(), restored.link()) is LinkOrder.CONTRADICTS
    ours, theirs = _claim(here), _claim(restored)
    return bool(ours and theirs) and (ours == theirs or here.player is not restored.player)


LINK_GAMES = Table(
    "friends",
    "games with friends",
    LinkGame,
    merge=_merge,
    verify=LinkGame.link,
    conflicts=_conflicts,
)
"""By the game's id."""
