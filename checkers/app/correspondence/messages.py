"""What a game says to the friend's device, and what the friend's words do to it.

A message is the fields of a link, and holds the whole game. So any may be lost, repeated or late.
"""

from collections.abc import Mapping
from hashlib import blake2s

from checkers.app.correspondence.keeping import with_link
from checkers.app.games.link import (
    Link,
    LinkOrder,
    Standing,
    compare,
    decode,
    first_difference,
    same_game,
    with_answer,
)
from checkers.app.saved.friends import Asking, Keys, LinkGame, Seating, Sent, is_key, is_secret
from checkers.links import LinkError, escape, tidy_name

Fields = Mapping[str, str]

_SEAL_LENGTH = 16
_SECRET_LENGTH = 32


def digest(purpose: str, key: str) -> str:
    return blake2s(purpose.encode(), key=bytes.fromhex(key)).hexdigest()


def calling_card(keys: Keys) -> str:
    """What a friend needs to reach this player: the secret, and the public key."""
    return keys.public and keys.secret + keys.public


def read_card(card: str) -> tuple[str, str] | None:
    secret, public = card[:_SECRET_LENGTH], card[_SECRET_LENGTH:]
    return (secret, public) if is_secret(secret) and is_key(public) else None


def link_fragment(game: LinkGame, name: str) -> str:
    link = game.link()
    # Without this, a link that takes back an offer would be the same as an older one.
    withdrawn = link.standing is Standing.PLAYING and game.offer_ply == len(link.moves)
    return _text(
        game,
        name,
        withdrawn="1" * withdrawn,
        live=calling_card(game.keys) if game.keys else "",
        after=game.previous,
    )


def relayed_text(game: LinkGame, keys: Keys, name: str) -> str:
    return _text(game, name, seal=_seal(game.text, keys), heard=game.heard, rematch=game.rematch)


def _text(game: LinkGame, name: str, **more: str) -> str:
    """The name comes last, where a link that is cut short loses least."""
    chosen = game.seating is Seating.SEATED or game.previous
    fields = {
        "friend": game.text,
        "side": game.player,
        **more,
        "seat": game.keys.friend if game.keys and chosen else "",
        "back": "1" * (game.asking is Asking.OPEN),
        "no": "1" * (game.friend_asking is Asking.REFUSED),
        "name": escape(name),
    }
    return "&".join(f"{field}={value}" for field, value in fields.items() if value)


def _seal(code: str, keys: Keys) -> str:
    """Lets this player, and nobody else, know a link for their own when the friend repeats it."""
    return digest(code, keys.private)[:_SEAL_LENGTH]


def hear(game: LinkGame, fields: Fields, now: int) -> LinkGame:
    """The game after a message from the friend. Raises `LinkError`."""
    link, before = decode(fields.get("friend", "")), game.link()
    after = with_answer(before, link, game.player.other, game.back_to)
    if after != before:
        sealed = fields["friend"] + fields.get("seal", "")[:_SEAL_LENGTH]
        game = with_link(game, after, now)._replace(
            heard=sealed if "seal" in fields and sealed.isalnum() else game.heard
        )
    if link == after:
        game = game._replace(sent=Sent.RECEIVED)
    if link.same_play(after) and not game.finished:
        game = _hear_wishes(game, after, fields)
    return game._replace(signature=tidy_name(fields.get("name", "")) or game.signature)


def _hear_wishes(game: LinkGame, link: Link, fields: Fields) -> LinkGame:
    if "no" in fields and game.asking is Asking.OPEN:
        game = game._replace(asking=Asking.REFUSED)
    has_moved = link.before_move_of(game.player.other) >= 0
    known = game.friend_asking in (Asking.OPEN, Asking.REFUSED)
    if "back" not in fields or known or not has_moved:
        return game
    if game.asking is not Asking.OPEN:
        return game._replace(friend_asking=Asking.OPEN)
    # Both have asked. Only the later move's wish is put, or each might grant a different one.
    if link.turn is game.player:
        return game._replace(asking=Asking.NO, friend_asking=Asking.OPEN)
    return game


def hear_relayed(game: LinkGame, sender: str, fields: Fields, now: int) -> LinkGame:
    """The game after a message that `sender` has signed. A bad one changes nothing."""
    keys = game.keys
    try:
        link = decode(fields.get("friend", ""))
    except LinkError:
        return game
    if not (keys and same_game(game.link(), link)):
        return game
    if sender == keys.public:
        seat = fields.get("seat", "")
        if is_key(seat) and not keys.friend:
            game = game._replace(keys=keys._replace(friend=seat), seating=Seating.SEATED)
        return _recalled(game, link, now, overrules=False)
    if fields.get("side") != game.player.other:
        rival = game.seating is Seating.JOINED and sender != keys.friend
        return game._replace(seating=Seating.TAKEN) if rival else game
    # A rematch's seat is given through the game before it, so that nobody else can take it.
    if sender != keys.friend and (keys.friend or game.previous):
        return game
    game = seated_with(game, keys._replace(friend=sender), fields)
    if game.seating is Seating.TAKEN:
        return game
    code, seal = fields.get("heard", "")[:-_SEAL_LENGTH], fields.get("heard", "")[-_SEAL_LENGTH:]
    if seal == _seal(code, keys):
        game = _recalled(game, decode(code), now, overrules=True)
    game = hear(game, fields, now)
    if game.finished and read_card(card := fields.get("rematch", "")):
        game = game._replace(friend_rematch=game.friend_rematch or card)
    return game


def seated_with(game: LinkGame, keys: Keys, fields: Fields) -> LinkGame:
    """The seating after a word from the friend whose key is in `keys`."""
    seat = fields.get("seat")
    if (game.seating is Seating.HOSTING and not game.previous) or seat == keys.public:
        return game._replace(keys=keys, seating=Seating.SEATED)
    if seat and game.seating is not Seating.SEATED:
        return game._replace(seating=Seating.TAKEN)
    return game._replace(keys=keys)


def _recalled(game: LinkGame, own: Link, now: int, *, overrules: bool) -> LinkGame:
    """Catch up with what this player said on another device, or before a restore.

    Of two different moves that they made, the one that the friend heard `overrules` the other.
    """
    stored = game.link()
    differs = own.takebacks == stored.takebacks and first_difference(stored, own) is not None
    if compare(stored, own) is LinkOrder.AHEAD or (overrules and differs):
        return with_link(game, own, now)
    return game
