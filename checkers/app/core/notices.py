"""Lines that stay in view until they are dismissed, or their button is pressed."""

from collections.abc import Callable
from typing import NamedTuple


class Notice(NamedTuple):
    text: str
    label: str = ""
    action: Callable[[], object] | None = None


class Notices:
    """The notices that wait to be shown, oldest first. One takes the place of any with its key."""

    def __init__(self) -> None:
        self.waiting: dict[str, Notice] = {}

    def show(
        self, key: str, text: str, label: str = "", action: Callable[[], object] | None = None
    ) -> None:
        self.waiting[key] = Notice(text, label, action)

    def warn(self, key: str, text: str) -> None:
        """Like `show`, ahead of the others."""
        self.withdraw(key)
        self.waiting = {key: Notice(text), **self.waiting}

    def withdraw(self, key: str) -> None:
        self.waiting.pop(key, None)

    def accept(self, key: str) -> object:
        notice = self.waiting.pop(key)
        return notice.action() if notice.action else None
