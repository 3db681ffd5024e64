"""Opening a friend's link. Only what is the friend's to do is stored without a question."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.correspondence.keeping import keep, match_of, new_game, new_keys, with_link
from checkers.app.correspondence.messages import Fields, hear, read_card, seated_with
from checkers.app.correspondence.rematch import following, rematch_id, with_friends_card
from checkers.app.friends.dialogs import address_of
from checkers.app.friends.words import SEAT_TAKEN
from checkers.app.game_screen.outcome import announce_outcome, outcome_words
from checkers.app.games.link import Link, LinkOrder, Standing, compare, decode, first_difference
from checkers.app.games.stores import FINISHED
from checkers.app.routes.friends import FriendGame
from checkers.app.saved.friends import LINK_GAMES, LinkGame, Seating, Sent
from checkers.app.ui.dialogs import confirm, tell
from checkers.app.ui.layers import Page, open_dialog
from checkers.app.ui.sharing import share_button
from checkers.app.ui.tree import Action, h
from checkers.app.ui.widgets import button
from checkers.links import LinkError, tidy_name
from checkers.rules import Side


def open_friend_link(app: App, fields: Fields) -> Waiting[None]:
    link = decode(fields["friend"])
    sender = Side(fields["side"]) if fields.get("side") in set(Side) else link.addressee.other
    if fields.get("side") == "" or ("live" in fields and not read_card(fields["live"])):
        raise LinkError("The link was cut short on its way. Ask for it to be sent again.")
    stored = yield from app.database.get(LINK_GAMES, link.id)
    if stored is None:
        yield from _be_invited(app, link, sender, fields)
        return
    game = stored
    if sender is not stored.player:
        game = _seated(stored, fields)
        game = hear(game, fields, app.clock.now)
        ours = game.link()
        if "withdrawn" in fields and ours == link._replace(standing=Standing.DRAW_OFFERED):
            game = with_link(game, link, app.clock.now)
    relation = compare(game.link(), link)
    if relation in (LinkOrder.AHEAD, LinkOrder.CONTRADICTS) or game == stored:
        app.navigator.go(FriendGame(link.id))
        _explain(app, stored, link, sender)
    elif relation is LinkOrder.OLDER and game.text == stored.text:
        _accept(app, stored, game)
        _explain(app, game, link, sender)
    else:
        _accept(app, stored, game)


def _be_invited(app: App, link: Link, sender: Side, fields: Fields) -> Waiting[None]:
    card = read_card(fields.get("live", "")) if app.device.has_relays else None
    if card and "seat" in fields:
        tell(app, *SEAT_TAKEN)
        return
    previous = yield from app.database.get(LINK_GAMES, fields.get("after", ""))
    if card and "after" in fields and not previous:
        advice = "Open it in the browser where you played, or ask for a new invitation."
        tell(app, "This is a rematch of a game that is not here", advice)
        return
    # To join would turn the result among the player's past games around.
    if (past := (yield from app.database.get(FINISHED, link.id))) and past.you is sender:
        tell(app, "This is your own link", "Its game has ended, and is among your games under Me.")
        return
    game = new_game(app, link, sender.other, Seating.INVITED, card and new_keys(*card))
    game = game._replace(signature=tidy_name(fields.get("name", "")), sent=Sent.RECEIVED)
    if previous and rematch_id(previous) == link.id:
        game = following(game, previous)
    keep(app, link.id, game)
    app.navigator.go(FriendGame(link.id))


def _seated(game: LinkGame, fields: Fields) -> LinkGame:
    """The first answer takes the seat. If the friend cannot play live, links alone go on."""
    card = fields.get("live", "")
    unsettled = game.seating in (Seating.HOSTING, Seating.JOINED, Seating.CLAIMED)
    if unsettled and not (card and game.keys):
        return game._replace(seating=Seating.SEATED, keys=None)
    game = with_friends_card(game, card)
    if not game.keys or game.seating is Seating.INVITED:
        return game
    if not card.endswith(game.keys.friend):
        raise LinkError("It is not from the friend who joined this game. The seat is taken.")
    return game if game.previous else seated_with(game, game.keys, fields)


def _accept(app: App, before: LinkGame, game: LinkGame) -> None:
    key = game.link().id
    keep(app, key, game, before)
    app.navigator.go(FriendGame(key))
    if game.text != before.text:
        app.device.replay()
        if outcome := (match := match_of(game)).outcome:
            words = outcome_words(app, outcome, match.rules, game.player)
            announce_outcome(app, outcome, game.player, words)


def _explain(app: App, stored: LinkGame, link: Link, sender: Side) -> None:
    """Say why a link has changed nothing, and offer what the player can still do with it."""
    ours, now = stored.link(), app.clock.now
    relation = compare(ours, link)
    sent = Sent.UNKNOWN if sender is stored.player else Sent.RECEIVED
    use = partial(_accept, app, stored, with_link(stored, link, now)._replace(sent=sent))
    unoffered = link.standing is Standing.AGREED and link.same_play(ours)
    if relation is LinkOrder.CONTRADICTS or (relation is LinkOrder.AHEAD and unoffered):
        open_dialog(app, _conflict_dialog, app, stored, _conflict(ours, link), use)
    elif relation is LinkOrder.AHEAD:
        confirm(
            app,
            "This link is ahead of your game",
            "It has play for your side that is not on this device: a move that you took back, or"
            " made somewhere else.",
            "Use the link",
            use,
        )
    elif _is_late_offer(stored, link):
        agreed = with_link(stored, link._replace(standing=Standing.AGREED), now)
        confirm(
            app,
            "A draw is offered",
            "The offer crossed with your last move. To accept it is to take that move back.",
            "Accept the draw",
            partial(_accept, app, stored, agreed),
        )
    elif sender is stored.player and (relation is LinkOrder.SAME or stored.keys):
        app.device.toast("This is your own link: send it on")
    # A live game has usually run ahead of its links, and its invitation is the way back to it.
    elif relation is LinkOrder.OLDER and not stored.keys:
        point = f"at move {(len(link.moves) + 1) // 2}" if link.moves else "before the first move"
        tell(
            app,
            "This link is older than your game",
            f"It stops {point}, and the game has gone on since. Nothing was changed.",
        )


def _is_late_offer(stored: LinkGame, link: Link) -> bool:
    ours, plies = stored.link(), len(link.moves)
    unseen = link.standing is Standing.DRAW_OFFERED and (stored.offer_ply or 0) < plies
    crossed = link.addressee is stored.player and len(ours.moves) == plies + 1
    alike = link.takebacks == ours.takebacks
    return unseen and crossed and alike and not (stored.finished or stored.keys)


def _conflict(ours: Link, link: Link) -> str:
    if (ply := first_difference(ours, link)) is not None:
        return f"The two differ at move {ply // 2 + 1}."
    if link.standing is Standing.AGREED and not ours.closed:
        return "It accepts a draw that is no longer on offer here."
    return "The link and your game disagree on whether, or how, the game ended."


def _conflict_dialog(app: App, stored: LinkGame, difference: str, take: Action) -> Page:
    """Either friend can settle it: by taking the other's game, or by sending their own."""
    advice = (
        "One of you may have taken something back. Go on from the link, or keep your game and"
        " send it to your friend. Nothing has changed yet."
    )
    send = share_button(app, "Send mine", address_of(app, stored), kind="")
    use = button("Use the link", take, kind="primary")
    body = h("p", difference), h("p.muted", advice)
    return Page("This link differs from your game", body, (send, use))
