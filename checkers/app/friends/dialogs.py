"""Inviting, being greeted, and names."""

from collections.abc import Callable

from checkers.app.core.app import App
from checkers.app.correspondence.keeping import match_of
from checkers.app.correspondence.messages import link_fragment
from checkers.app.friends import words
from checkers.app.games.naming import unusual_terms
from checkers.app.saved.friends import LinkGame
from checkers.app.ui.layers import Dialog, Page
from checkers.app.ui.sharing import copy_button, share_button
from checkers.app.ui.signature import signature_field
from checkers.app.ui.tree import Action, Node, h
from checkers.app.ui.widgets import button, disc, name_field

# Beyond this a QR code is too fine for a phone's camera.
_LONGEST_QR_TEXT = 600


def address_of(app: App, game: LinkGame) -> str:
    return f"{app.device.address}#{link_fragment(game, app.settings.name)}"


def name_question(app: App) -> Node:
    return h("label.labeled", h("span", "Your name, if you like"), signature_field(app))


class Invitation(Dialog):
    """Hands the game's link to the friend. Once they are `invited` it is just a link."""

    def __init__(
        self, app: App, address: Callable[[], str], on_handed: Action, invited: bool = False
    ) -> None:
        super().__init__(app)
        self._address, self._on_handed, self._invited = address, on_handed, invited
        self._as_picture = False

    def page(self) -> Page:
        app, address, noun = self.app, self._address(), "link" if self._invited else "invitation"
        title = f"Your {noun}"
        if not address:
            return Page(title, h("p.muted", "One moment…"))
        text = address if self._invited else words.invitation(app.settings.name, address)
        if self._as_picture:
            picture = h("qr-code", text=address, role="img", aria_label=f"The {noun} as a QR code")
            body = picture, h("p.muted", "Your friend points their phone’s camera at this.")
        else:
            advice = "Send it to one friend, in any message or email."
            body = h("p.invitation", text), h("p.muted", "" if self._invited else advice)
        drawn = app.device.has_relays and "&live=" in address and len(address) < _LONGEST_QR_TEXT
        ways = (
            share_button(app, "Share", text, "", self._handed),
            drawn and not self._as_picture and button("QR code", self._draw),
        )
        copy = copy_button(app, f"Copy {noun}", text, "primary", self._handed)
        return Page(title, (body, h("div.inline", ways)), copy)

    def _draw(self) -> None:
        self._as_picture = True
        self._on_handed("unknown")

    def _handed(self, result: str) -> None:
        if result != "unknown":
            self.app.navigator.close_all()
            self.app.device.toast("Shared" if result == "shared" else words.COPIED)
        self._on_handed(result)


def greeting_dialog(app: App, game: LinkGame, asks_name: bool, join: Action) -> Page:
    terms = unusual_terms(app, match_of(game))
    body = (
        h("p.your-side", disc(game.player), f"You play {app.settings.names[game.player]}."),
        bool(terms) and h("p", " · ".join(terms)),
        asks_name and name_question(app),
        h("p.muted", words.PRIVACY if game.keys else words.BY_LINKS),
    )
    return Page(words.greeting(game), body, button("Join", join, kind="primary"))


def names_dialog(app: App, friend: str, rename: Callable[[str], None]) -> Page:
    """Names are stored as they are typed."""
    label = "Your friend’s name"
    theirs = h("label.labeled", h("span", label), name_field(label, friend, rename))
    done = button("Done", app.navigator.close_all, kind="primary")
    return Page("Names", (theirs, name_question(app)), done)
