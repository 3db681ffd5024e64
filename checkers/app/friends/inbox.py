"""Opening a friend's link. Only the friend's own answer is stored without a question."""

from collections.abc import Mapping
from functools import partial

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.friends.keeping import address_of, keep
from checkers.app.game_screen.outcome import announce_outcome
from checkers.app.games.link import Link, Relation, Standing, compare, decode, first_difference
from checkers.app.routes.friends import FriendGame
from checkers.app.saved.friends import LINK_GAMES, LinkGame, Sent
from checkers.app.ui.dialogs import Message, confirm, tell
from checkers.app.ui.layers import Page
from checkers.app.ui.sharing import share_button
from checkers.app.ui.tree import Action, h
from checkers.app.ui.widgets import button
from checkers.links import tidy_name


def open_friend_link(app: App, fields: Mapping[str, str]) -> Waiting[None]:
    link, signature = decode(fields["friend"]), tidy_name(fields.get("name", ""))
    stored = yield from app.database.get(LINK_GAMES, link.id)
    if stored is None:
        game = LinkGame("", link.addressee, 0, signature=signature).with_link(link, app.clock.now)
        _accept(app, game)
        app.navigator.open(_WhichSide(app, game))
        return
    ours = stored.link()
    relation = compare(ours, link, stored.player)
    updated = stored.with_link(link, app.clock.now)
    if link.addressee is stored.player:
        updated = updated._replace(signature=signature or stored.signature)
    else:
        updated = updated._replace(sent=Sent.UNKNOWN)
    withdraws = "withdrawn" in fields and ours == link._replace(standing=Standing.DRAW_OFFERED)
    if relation is Relation.NEXT or (withdraws and link.addressee is stored.player):
        _accept(app, updated)
        return
    app.navigator.go(FriendGame(link.id))
    use = partial(_accept, app, updated)
    if relation is Relation.AHEAD:
        confirm(
            app,
            "This link is ahead of your game",
            "It has play for your side that is not on this device: a move that you took back, or"
            " made somewhere else.",
            "Use the link",
            use,
        )
    elif relation is Relation.CONTRADICTS:
        app.navigator.open(_Conflict(app, stored, _conflict(ours, link), use))
    elif _is_late_offer(stored, link):
        agreed = stored.with_link(link._replace(standing=Standing.AGREED), app.clock.now)
        confirm(
            app,
            "A draw is offered",
            "The offer crossed with your last move. To accept it is to take that move back.",
            "Accept the draw",
            partial(_accept, app, agreed),
        )
    elif relation is Relation.OLDER:
        point = f"at move {(len(link.moves) + 1) // 2}" if link.moves else "before the first move"
        tell(
            app,
            "This link is older than your game",
            f"It stops {point}, and the game has gone on since. Nothing was changed.",
        )
    elif link.addressee is not stored.player:
        app.device.toast("This is your own link: send it on")


def _accept(app: App, game: LinkGame) -> None:
    key = game.link().id
    keep(app, key, game)
    app.navigator.go(FriendGame(key))
    app.device.replay()
    if outcome := game.match().outcome:
        announce_outcome(app, outcome, game.player)


def _is_late_offer(stored: LinkGame, link: Link) -> bool:
    plies = len(link.moves)
    unseen = link.standing is Standing.DRAW_OFFERED and (stored.offer_ply or 0) < plies
    crossed = link.addressee is stored.player and len(stored.link().moves) == plies + 1
    return unseen and crossed and not stored.finished


def _conflict(ours: Link, link: Link) -> str:
    ply = first_difference(ours, link)
    if ply is not None:
        return (
            f"At move {ply // 2 + 1} it has {link.moves[ply]}, but your game has {ours.moves[ply]}."
        )
    if link.standing is Standing.AGREED and not ours.closed:
        return "It accepts a draw that is no longer on offer here."
    return "The link and your game disagree on whether, or how, the game ended."


class _WhichSide(Message):
    """A link does not say who opened it: its sender may, on another device."""

    def __init__(self, app: App, game: LinkGame) -> None:
        sender = game.signature or "a friend"
        super().__init__(app, "Which side is yours?", f"If {sender} sent you this link, you play")
        self.game = game

    def page(self) -> Page:
        names, side = self.app.settings.names, self.game.player
        question = (
            f"{self.text} {names[side]}. If it is your own link, you play {names[side.other]}."
        )
        own = self.game._replace(player=side.other, signature="", sent=Sent.UNKNOWN)
        answers = (
            button(f"Play {names[side.other]}", partial(_accept, self.app, own)),
            button(f"Play {names[side]}", self.agree, kind="primary"),
        )
        return Page(self.title, h("p", question), answers)

    def agree(self) -> None:
        self.close()
        self.app.device.replay()


class _Conflict(Message):
    """Either friend can settle it: by taking the other's game, or by sending their own."""

    def __init__(self, app: App, stored: LinkGame, difference: str, use: Action) -> None:
        super().__init__(app, "This link differs from your game", difference)
        self.stored = stored
        self.use = use

    def page(self) -> Page:
        advice = (
            "One of you may have taken something back. Go on from the link, or keep your game and"
            " send it to your friend. Nothing has changed yet."
        )
        send = share_button(self.app, "Send mine", address_of(self.app, self.stored), kind="")
        use = button("Use the link", self.use, kind="primary")
        return Page(self.title, (h("p", self.text), h("p.muted", advice)), (send, use))
