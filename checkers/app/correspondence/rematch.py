"""The next game against the same friend. Either may start it, or both at once."""

from checkers.app.core.app import App
from checkers.app.correspondence.keeping import match_of, new_game, new_keys
from checkers.app.correspondence.messages import calling_card, digest, read_card
from checkers.app.games.link import Link
from checkers.app.games.match import Tally
from checkers.app.saved.friends import LinkGame, Seating


def rematch_id(game: LinkGame) -> str:
    """Both devices work out the same one, so two offers that cross make one game."""
    key = game.link().id
    return digest("rematch", key)[: len(key)]


def score_after(game: LinkGame) -> Tally:
    result = match_of(game).result if game.finished else None
    return Tally(*(count + (name == result) for name, count in game.score._asdict().items()))


def following(game: LinkGame, previous: LinkGame) -> LinkGame:
    return game._replace(
        name=previous.name,
        signature=game.signature or previous.signature,
        previous=previous.link().id,
        score=score_after(previous),
    )


def rematch_of(app: App, game: LinkGame) -> LinkGame:
    """The colors change, and the same player gives any head start."""
    played = game.link()
    link = Link(rematch_id(game), rules=played.rules, head_start=-played.head_start)
    keys = game.keys and new_keys()
    return following(new_game(app, link, game.player.other, Seating.HOSTING, keys), game)


def with_friends_card(game: LinkGame, card: str) -> LinkGame:
    """Each side makes a secret for a rematch. The first mover's is used, so their move is found."""
    if not game.keys or game.keys.friend or not (offer := read_card(card)):
        return game
    secret, friend = offer
    if game.player is game.link().rules.first:
        secret = game.keys.secret
    seating = Seating.CLAIMED if game.previous else game.seating
    return game._replace(keys=game.keys._replace(secret=secret, friend=friend), seating=seating)


def arranged(game: LinkGame, previous: LinkGame) -> tuple[LinkGame, LinkGame]:
    """A rematch and the game before it, once each has what the other knows."""
    game = with_friends_card(game, previous.friend_rematch)._replace(score=score_after(previous))
    return game, previous._replace(rematch=calling_card(game.keys) if game.keys else "")
