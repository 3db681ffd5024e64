"""Says how the download is going, and what is waiting for it."""

from view.browser import element, root

_IDLE = "Loading the computer player"


class Loading:
    """The download's progress, which replaces the status once the player is kept waiting."""

    def __init__(self) -> None:
        self._node = element("loading")
        self._words = _IDLE
        self._share = 0.0

    def begin(self, share: float = 0) -> None:
        self._node.hidden = False
        self.progress(share)

    def progress(self, share: float) -> None:
        self._share = element("progress").value = share
        detail = f"{int(100 * share)}%" if share < 1 else "almost there"
        element("loading-text").textContent = f"{self._words}… {detail}"

    def keep_waiting(self, words: str) -> None:
        self._words = words
        root.setAttribute("data-waiting", "")
        self.progress(self._share)

    def end(self) -> None:
        self._words = _IDLE
        self._node.hidden = True
        root.removeAttribute("data-waiting")
