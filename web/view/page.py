"""Everything around the board: the regions, the dialog and the focus."""

from view.bookmarks import Bookmarks
from view.browser import document, element, root, to_js, window
from view.current_move import CurrentMove
from view.messages import Messages
from view.renderer import Region

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Page:
    """`layer` names the screen or dialog on top. It stays the same through steps within one.

    `painted` has the trees of each region of the first screen, which index.html shows already.
    """

    def __init__(self, messages: Messages, painted: "Any") -> None:
        self.dialog = element("dialog")
        self.messages = messages
        self.layer = ""
        self._regions = {name: Region(element(name), trees) for name, trees in painted.items()}
        self._dialog_content = Region(element("dialog-content"))
        self._dialog_trees: list[Any] = []
        self._root_attributes: Any = {}
        self._bookmarks = Bookmarks()
        self._current_move = CurrentMove()
        # On Android a second Back closes a dialog whatever the page says.
        self.dialog.addEventListener("close", lambda _: self.show_dialog(self._dialog_trees))
        self.dialog.addEventListener("animationend", self.messages.place)
        window.addEventListener("resize", self.messages.place)

    def leave(self, screen: "Any", replay: bool) -> None:
        """Call as soon as a screen arrives. The moves that lead to it are shown before `show`."""
        self._bookmarks.leave(screen["history"])
        if not screen["dialog"]:
            self.show_dialog([])
        # A replay belongs under its own header and plates, and a page would hide it.
        if replay and root.getAttribute("data-route") != screen["root"]["data-route"]:
            self.show(screen)

    def show(self, screen: "Any") -> None:
        had_focus = not document.activeElement.matches("body") or bool(self._dialog_trees)
        self._set_root(screen["root"])
        for name, trees in screen["regions"].items():
            self._regions[name].show(trees)
        self.show_dialog(screen["dialog"])
        heading = document.querySelector("#dialog-title" if screen["dialog"] else "#header h1")
        title = heading.textContent if heading else ""
        key = screen["dialog"][0][1].get("key", "") if screen["dialog"] else ""
        left, self.layer = self.layer, f"{len(screen['history'])} {key} {title}"
        led_away = self._bookmarks.enter(screen["history"], title)
        if not screen["dialog"]:
            document.title = title if title == "Checkers" else f"{title} · Checkers"
        if left and left != self.layer:
            self.messages.withdraw_refusal()
            self._focus_on_arrival(heading, led_away)
        elif had_focus:
            self._rescue_focus(heading)
        for region in list(self._regions.values()) + [self._dialog_content]:
            region.settle(not led_away)
        self._current_move.watch()
        self.messages.place()

    def show_dialog(self, trees: "list[Any]") -> None:
        self._dialog_trees = trees
        self._dialog_content.show(trees)
        # All that is outside a modal dialog is inert, so the messages move in with it.
        home = self.dialog if trees else element("game")
        if self.messages.node.parentElement.id != home.id:
            home.append(self.messages.node)
        if trees and not self.dialog.open:
            self.dialog.showModal()
        elif self.dialog.open and not trees:
            self.dialog.close()

    def _focus_on_arrival(self, heading: "Any", led_away: str) -> None:
        top = self.dialog if self.dialog.open else element("game")
        if led_away:
            for control in top.querySelectorAll("[data-click]"):
                if control.getAttribute("data-click") == led_away:
                    _focus(control)
                    break
        elif self.dialog.open or not document.activeElement.matches("[data-square], .control"):
            _focus(heading)
        self._rescue_focus(heading)

    def _rescue_focus(self, heading: "Any") -> None:
        """Or someone at a keyboard, whose button has gone, would start again from the top."""
        focused = document.activeElement
        if focused.matches("body, :disabled") or not focused.getClientRects().length:
            on_board = not self.dialog.open and root.getAttribute("data-layout") != "page"
            # The board would take the arrow keys from the buttons that step through a game.
            on_board = on_board and not document.querySelector("[aria-keyshortcuts=ArrowLeft]")
            _focus(document.querySelector('#board [tabindex="0"]') if on_board else heading)

    def _set_root(self, attributes: "Any") -> None:
        old, self._root_attributes = self._root_attributes, attributes
        for name in old:
            if name not in attributes:
                root.removeAttribute(name)
        for name, value in attributes.items():
            if old.get(name) != value:
                root.setAttribute(name, value)
        if old.get("data-theme") != attributes["data-theme"]:
            chosen = attributes["data-theme"] != "system"
            colour = window.getComputedStyle(root).getPropertyValue("--page") if chosen else ""
            for meta in document.querySelectorAll("meta[name=theme-color]"):
                meta.content = colour or meta.getAttribute("data-default")


def _focus(node: "Any") -> None:
    if node:
        node.focus(to_js({"preventScroll": True}))
