"""A game with a friend as text, and how a link stands to the game that is stored.

After `#friend=` come, in letters and digits alone so that no messenger trims or marks them up:

    1   the format's version: 1 if that can say it all, and otherwise 2
    12  the game's id
    1   its `Standing`
    5   in version 2: the named rules, the house rules, the head start, and two for the take-backs
    n   a character a move: its place among the legal moves, ordered by path. Z adds 61 to the next
    4   a checksum, which tells a link that was cut short from an older one
"""

import re
from enum import Enum, StrEnum, auto
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from checkers.links import LinkError
from checkers.rules import AMERICAN, RULE_SETS, Game, Move, Outcome, Position, Reason, Rules, Side
from checkers.rules.head_start import MAX_HEAD_START, head_start

MAX_PLIES = 2000

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_BASE = len(_DIGITS)
MAX_TAKEBACKS = _BASE**2 - 1
_VERSIONS = {
    "1": re.compile(r"1([0-9a-f]{12})([pora])()((?:Z*+\w)*+)"),
    "2": re.compile(r"2([0-9a-f]{12})([porac])([0-5][0-7][0-6]\w\w)((?:Z*+\w)*+)"),
}
_RULE_SETS = ("american", "pool", "russian", "brazilian", "italian", "spanish")
_ANSWERS = ("must_jump", "men_jump_backward", "kings_fly")
_CHECKSUM_LENGTH = 4


class Standing(StrEnum):
    """Whether a player has offered or chosen an end to the game.

    A draw is offered with a move, and accepted by the side to move. The side to move has
    `RESIGNED`, or the other has `CONCEDED`.
    """

    PLAYING = "p"
    DRAW_OFFERED = "o"
    RESIGNED = "r"
    CONCEDED = "c"
    AGREED = "a"


class LinkOrder(Enum):
    """A link, seen from the stored game."""

    SAME = auto()
    AHEAD = auto()
    OLDER = auto()
    CONTRADICTS = auto()


class Link(NamedTuple):
    """All that two friends must agree on. `head_start` is the men that White gives up, or Black.

    Counting the `takebacks` makes a game that has gone back a later one, though it is shorter.
    """

    id: str
    moves: tuple[Move, ...] = ()
    standing: Standing = Standing.PLAYING
    rules: Rules = AMERICAN
    head_start: int = 0
    takebacks: int = 0

    @property
    def start(self) -> Position:
        giver = Side.WHITE if self.head_start > 0 else Side.BLACK
        return head_start(giver, abs(self.head_start), self.rules)

    @property
    def turn(self) -> Side:
        return self.rules.first.other if len(self.moves) % 2 else self.rules.first

    @property
    def resigner(self) -> Side | None:
        sides = {Standing.RESIGNED: self.turn, Standing.CONCEDED: self.turn.other}
        return sides.get(self.standing)

    @property
    def closed(self) -> bool:
        """Whether the players have ended the game, rather than the rules."""
        return self.standing not in (Standing.PLAYING, Standing.DRAW_OFFERED)

    @property
    def addressee(self) -> Side:
        """The side that did not do the last thing, and so is sent this link."""
        answered = self.standing in (Standing.RESIGNED, Standing.AGREED)
        return self.turn.other if answered else self.turn

    def game(self) -> Game:
        return Game(self.start, self.moves)

    def chosen_outcome(self) -> Outcome | None:
        if self.resigner:
            return Outcome(self.resigner.other, Reason.RESIGNATION)
        return Outcome(None, Reason.AGREEMENT) if self.closed else None

    def resigned_by(self, side: Side) -> "Link":
        return self._replace(standing=Standing.RESIGNED if side is self.turn else Standing.CONCEDED)

    def before_move_of(self, side: Side) -> int:
        """How many plies are left if the last move of `side` is taken back; below 0 without one."""
        return len(self.moves) - (2 if side is self.turn else 1)

    def taken_back(self, plies_left: int) -> "Link":
        moves, count = self.moves[:plies_left], self.takebacks + 1
        return self._replace(moves=moves, standing=Standing.PLAYING, takebacks=count)

    def same_play(self, other: "Link") -> bool:
        """Whether the two differ at most in their standing."""
        return self == other._replace(standing=self.standing)


def encode(link: Link) -> str:
    plain = link == Link(*link[:3]) and link.standing is not Standing.CONCEDED
    text, position = f"{1 if plain else 2}{link.id}{link.standing}", link.start
    if not plain:
        answers = sum(getattr(link.rules, name) << bit for bit, name in enumerate(_ANSWERS))
        terms = _RULE_SETS.index(link.rules.name), answers, link.head_start + MAX_HEAD_START
        text += "".join(_DIGITS[each] for each in (*terms, *divmod(link.takebacks, _BASE)))
    for move in link.moves:
        carried, place = divmod(position.legal_moves().index(move), _BASE - 1)
        text += "Z" * carried + _DIGITS[place]
        position = position.play(move)
    return text + _checksum(text)


@lru_cache(maxsize=64)
def decode(text: str) -> Link:
    """Replays the game. Raises `LinkError` and nothing else."""
    body, checksum = text[:-_CHECKSUM_LENGTH], text[-_CHECKSUM_LENGTH:]
    if not (text.isascii() and body.isalnum() and checksum == _checksum(body)):
        raise LinkError(
            "The link was cut short or changed on its way. Ask for it to be sent again."
        )
    if body[0] not in _VERSIONS:
        raise LinkError("A newer version of the game made this link. Update, then open it again.")
    if not (match := _VERSIONS[body[0]].fullmatch(body)):
        raise LinkError("This is not a link to a game with a friend.")
    if len(match[4]) > MAX_PLIES:
        raise LinkError(f"A game by link has at most {MAX_PLIES // 2:,} moves a side.")
    link = Link(match[1], standing=Standing(match[2]))
    if match[3]:
        name, answers, men, high, low = map(_DIGITS.index, match[3])
        house_rules = {each: bool(answers >> bit & 1) for bit, each in enumerate(_ANSWERS)}
        rules = RULE_SETS[_RULE_SETS[name]].with_house_rules(**house_rules)
        link = Link(*link[:3], rules, men - MAX_HEAD_START, high * _BASE + low)
    game = link.game()
    for digits in re.findall(r"Z*\w", match[4]):
        moves, place = game.legal_moves(), sum(map(_DIGITS.index, digits))
        if place >= len(moves):
            raise LinkError(f"Move {len(game.moves) // 2 + 1} in this link is not legal.")
        game.play(moves[place])
    if link.standing is not Standing.PLAYING and game.outcome():
        raise LinkError("This link goes on after the end of its game.")
    return link._replace(moves=tuple(game.moves))


def _checksum(text: str) -> str:
    number = crc32(text.encode())
    return "".join(_DIGITS[number // _BASE**place % _BASE] for place in range(_CHECKSUM_LENGTH))


def first_difference(stored: Link, link: Link) -> int | None:
    """The first ply at which both have a move, and not the same one."""
    pairs = enumerate(zip(stored.moves, link.moves, strict=False))
    return next((ply for ply, (ours, theirs) in pairs if ours != theirs), None)


def same_game(stored: Link, link: Link) -> bool:
    return (stored.id, stored.start) == (link.id, link.start)


def compare(stored: Link, link: Link) -> LinkOrder:
    if link == stored:
        return LinkOrder.SAME
    if not same_game(stored, link):
        return LinkOrder.CONTRADICTS
    if link.takebacks != stored.takebacks:
        return LinkOrder.AHEAD if link.takebacks > stored.takebacks else LinkOrder.OLDER
    if first_difference(stored, link) is not None:
        return LinkOrder.CONTRADICTS
    if _progress(link) > _progress(stored):
        return LinkOrder.CONTRADICTS if stored.closed else LinkOrder.AHEAD
    same_result = link.chosen_outcome() == stored.chosen_outcome()
    return LinkOrder.CONTRADICTS if link.closed and not same_result else LinkOrder.OLDER


def _progress(link: Link) -> tuple[int, bool, bool]:
    return len(link.moves), link.closed, link.standing is Standing.DRAW_OFFERED


def with_answer(stored: Link, link: Link, friend: Side, back_to: int | None = None) -> Link:
    """`stored`, with what `link` adds that is the friend's to do, and nothing else.

    `back_to` is how far the player has asked to go back. Where the two sides' deeds have crossed,
    both devices come to the same game: a move stands, an ending by the rules comes before a
    resignation, that before an agreed draw, and Black's before White's.
    """
    if not same_game(stored, link):
        return stored
    moved = stored.turn is friend and stored.standing is not Standing.AGREED
    answer = stored._replace(moves=(*stored.moves, *link.moves[-1:]))
    plies = len(link.moves)
    granted = back_to is not None and plies >= back_to and link.turn is not friend
    if (moved and link.moves and link.same_play(answer)) or (
        granted and link.same_play(stored.taken_back(plies))
    ):
        game = link._replace(standing=Standing.PLAYING)
    else:
        game = stored
    resigners = {stored.resigner, link.resigner is friend and friend}
    if resigner := next((side for side in Side if side in resigners), None):
        return game if game.game().outcome() else game.resigned_by(resigner)
    offers = game.standing is Standing.PLAYING and link.standing is Standing.DRAW_OFFERED
    accepts = game.standing is Standing.DRAW_OFFERED and link.standing is Standing.AGREED
    return link if link.same_play(game) and (accepts if game.turn is friend else offers) else game
