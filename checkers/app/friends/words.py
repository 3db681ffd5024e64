"""What the screen says about a game with a friend."""

from checkers.app.correspondence.post import Reach
from checkers.app.game_screen.turn_status import last_deeds
from checkers.app.games.link import Standing
from checkers.app.games.match import Tally
from checkers.app.saved.friends import Asking, LinkGame, Seating, Sent
from checkers.rules import Game

PRIVACY = (
    "Moves travel encrypted through public relays, which can see your network address"
    " but no name or move."
)
BY_LINKS = "Each move travels in a link that you send."
COPIED = "Copied. Paste it into a message."
NO_RELAY = "No relay is answering."
SEAT_TAKEN = (
    "This seat is taken",
    "If it was you who joined, go on in the browser that you used, or ask for a new invitation.",
)


def greeting(game: LinkGame) -> str:
    friend = game.friend or "A friend"
    return f"{friend} wants a rematch" if game.previous else f"{friend} invites you to play"


def asks_back(friend: str) -> str:
    return f"{friend} asks to take back a move"


def invitation(name: str, address: str) -> str:
    return f"{f'{name} would like' if name else 'I’d like'} to play checkers with you! {address}"


def last_move(game: Game, friend: str) -> str:
    if not game.moves:
        return ""
    piece = "king" if game.positions[-2].is_king(game.moves[-1].origin) else "man"
    return f"{friend} {last_deeds(game) or f'moved a {piece}'}."


def delivery(game: LinkGame, reach: Reach) -> str:
    """How far the player's last deed has come. Only the friend's device can say that it arrived."""
    link, by_hand = game.link(), reach is Reach.DOWN
    if by_hand and game.sent is Sent.COPIED:
        return "Link copied. Paste it into a message."
    if by_hand and game.sent is Sent.UNKNOWN:
        return "Send the link, if you haven’t yet."
    if game.finished:
        deed = "The result"
    elif game.asking is not Asking.NO:
        return ""  # The friend's device answers for the game, not for a wish.
    elif game.offer_ply == len(link.moves) or game.friend_asking is Asking.GRANTED:
        deed = "It"
    elif link.moves:
        deed = "Your move"
    else:
        return ""
    if game.sent is Sent.RECEIVED:
        return f"{deed} was received."
    if game.sent is Sent.RELAYED or (by_hand and game.sent is Sent.SHARED):
        return f"{deed} is sent."
    return f"{deed} is waiting." if game.keys else f"{deed} is not sent yet."


def wishes(game: LinkGame) -> str:
    """What has been offered or asked, and what came of it."""
    link, friend = game.link(), game.friend or "Your friend"
    plies, yours = len(link.moves), link.turn is game.player
    if game.asking is Asking.OPEN:
        return "You asked to take back your move."
    if game.asking is Asking.REFUSED:
        return f"{friend} would rather play on."
    if link.standing is Standing.DRAW_OFFERED:
        return "You offered a draw."
    if game.friend_asking is Asking.GRANTED:
        return "You allowed the take-back."
    if game.offer_ply == plies:
        return f"{friend if yours else 'You'} withdrew the draw offer."
    if game.offer_ply == plies - 1 and yours:
        return f"{friend} played on, so your draw offer has lapsed."
    return ""


def news(before: LinkGame, game: LinkGame) -> str:
    """What has just happened that the board does not show."""
    friend = game.friend or "Your friend"
    if game.link().takebacks > before.link().takebacks:
        return f"{friend} let you take it back"
    if before.seating is Seating.HOSTING and game.seating in (Seating.CLAIMED, Seating.SEATED):
        return f"{friend} has joined"
    if game.friend_rematch and not (before.friend_rematch or game.rematch):
        return f"{friend} wants a rematch"
    return ""


def score(tally: Tally, friend: str) -> str:
    """Of one game and its rematches. The two may have played others."""
    if sum(tally) < 2:
        return ""
    drawn = f", with {tally.draw} drawn" if tally.draw else ""
    return f"This series: you {tally.win}, {friend or 'your friend'} {tally.loss}{drawn}."
