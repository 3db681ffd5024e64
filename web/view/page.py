"""Everything around the board: regions, the sheet, toasts and announcements."""

from view.browser import Timer, document, element, root, window
from view.renderer import Region

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TOAST_MILLISECONDS = 3000
_ANNOUNCEMENTS_KEPT = 4


class Page:
    def __init__(self) -> None:
        self.dialog = element("sheet")
        self._regions: dict[str, Region] = {}
        self._sheet = Region(element("sheet-content"))
        self._sheet_key = ""
        self._root_attributes: Any = None
        self._messages = element("messages")
        self._toast = element("toast")
        self._toast_timer = Timer(self._hide_toast)

    def show(self, screen: "Any") -> None:
        focused = document.querySelector("main :focus-visible")
        if screen["root"] != self._root_attributes:
            self._root_attributes = screen["root"]
            for name, value in screen["root"].items():
                root.setAttribute(name, value)
            self._match_browser_colour()
        for name, trees in screen["regions"].items():
            if name not in self._regions:
                self._regions[name] = Region(element(name))
            self._regions[name].show(trees)
            self._regions[name].settle()
        self.show_sheet(screen["sheet"])
        # Or someone at a keyboard, whose button has gone, would start again from the top.
        if focused and not focused.isConnected and not document.querySelector(":focus"):
            document.querySelector('#board [tabindex="0"]').focus()

    def show_sheet(self, trees: "list[Any]") -> None:
        self._sheet.show(trees)
        key = trees[0][1]["key"] if trees else ""
        if bool(trees) != self.dialog.open:
            # All that is outside a modal dialog is inert, so the messages move in with it.
            (self.dialog if trees else element("game")).append(self._messages)
            if trees:
                self.dialog.showModal()
            else:
                self.dialog.close()
        if key and key != self._sheet_key:
            element("sheet-title").focus()
        self._sheet_key = key
        self._sheet.settle()

    def announce(self, text: str) -> None:
        log = element("announcements")
        line = document.createElement("p")
        line.textContent = text
        log.append(line)
        if log.childElementCount > _ANNOUNCEMENTS_KEPT:
            log.firstElementChild.remove()

    def toast(self, text: str) -> None:
        self._toast.textContent = text
        self._toast.hidden = False
        self._toast_timer.set(_TOAST_MILLISECONDS)
        self.announce(text)

    def _hide_toast(self) -> None:
        self._toast.hidden = True

    def _match_browser_colour(self) -> None:
        chosen = root.getAttribute("data-theme") != "system"
        colour = window.getComputedStyle(root).getPropertyValue("--page") if chosen else ""
        for meta in document.querySelectorAll("meta[name=theme-color]"):
            meta.content = colour or meta.getAttribute("data-default")
