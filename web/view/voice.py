"""Reads aloud what a screen marks with `data-say`, in one of the device's own voices."""

from view.browser import document, element, feature, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_RATE = 0.95


class Voice:
    """Reads aloud. `on_change` is called when the device's voices have changed."""

    def __init__(self, on_change: "Callable[[], None]") -> None:
        self._on_change = on_change
        self._speech: Any = None
        self._voice: Any = None
        self._enabled = False
        self._layer = ""
        self._shown: list[str] = []
        self._overtaken = False
        self._primed = False

    @property
    def available(self) -> bool:
        return self._voice is not None

    def begin(self) -> None:
        """Asking for voices may start the system's speech service, so it waits for the app."""
        if self._speech or not feature(window, "speechSynthesis"):
            return
        self._speech = window.speechSynthesis
        self._speech.onvoiceschanged = self._choose
        for name in ("pointerup", "keydown"):
            document.addEventListener(name, self._touched, True)
        document.addEventListener("click", self._clicked)
        document.addEventListener("visibilitychange", lambda _: self._hush())
        self._choose()

    def follow(self, enabled: bool, layer: str) -> None:
        """Call when a screen has been drawn. Says what is new on it."""
        if layer != self._layer or not enabled:
            self._hush()
            self._shown = []
        self._enabled, self._layer = enabled, layer
        if not (enabled and self.available):
            return
        top = element("dialog") if element("dialog").open else element("game")
        marked = top.querySelectorAll("[data-say]")
        heard = self._shown
        self._shown = [_words(each) for each in marked if each.getClientRects().length]
        for words in self._shown:
            if words not in heard:
                self.say(words)

    def say(self, words: str) -> None:
        """They wait their turn, unless the player has done something since the last words."""
        if self._enabled and words and not document.hidden:
            if self._overtaken:
                self._hush()
            self._overtaken = False
            self._utter(words)

    def _utter(self, words: str) -> None:
        if self.available:
            utterance = window.SpeechSynthesisUtterance.new(words)
            utterance.voice, utterance.lang, utterance.rate = self._voice, self._voice.lang, _RATE
            self._speech.speak(utterance)

    def _hush(self) -> None:
        if self._enabled and self.available:
            self._speech.cancel()

    def _choose(self, *_: object) -> None:
        # A voice that is not local would send the words to a server.
        voices = self._speech.getVoices()
        own = [each for each in voices if each.localService and each.lang.startswith("en")]
        had, self._voice = self.available, max(own, key=_merit) if own else None
        if had != self.available:
            self._on_change()
            self.follow(self._enabled, self._layer)

    def _touched(self, _: object) -> None:
        self._overtaken = True

    def _clicked(self, event: "Any") -> None:
        marked = event.target.closest("[data-say]")
        if self._enabled and marked and not event.target.closest("button, a, label"):
            self.say(_words(marked))
        elif not self._primed and (self._enabled or event.target.closest("[data-voice]")):
            # iOS speaks only once it has done so inside a tap, if only to say nothing.
            self._primed = self.available
            self._utter("")


def _merit(voice: "Any") -> tuple[bool, bool, bool]:
    # Safari calls every voice the default, and lists joke voices before its usual one.
    return "Samantha" in voice.name, bool(voice.default), voice.lang.endswith("US")


def _words(node: "Any") -> str:
    return str(node.getAttribute("data-say") or node.innerText).strip()
