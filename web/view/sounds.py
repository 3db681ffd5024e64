"""Quiet, synthesised sounds, so that there is nothing to download."""

from view.browser import Timer, document, feature, ignore, now, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each note is its start and length in seconds, and the pitches it glides between.
_SOUNDS = {
    "move": ((0, 0.07, 420, 150),),
    "jump": ((0, 0.06, 640, 210), (0.06, 0.08, 380, 130)),
    "crown": ((0, 0.16, 784, 784), (0.1, 0.32, 1175, 1175)),
    "good": ((0, 0.14, 659, 659), (0.1, 0.25, 880, 880)),
    "bad": ((0, 0.16, 196, 165),),
    "win": (
        (0, 0.2, 523, 523),
        (0.13, 0.2, 659, 659),
        (0.26, 0.2, 784, 784),
        (0.4, 0.6, 1047, 1047),
    ),
    "draw": ((0, 0.25, 440, 440), (0.22, 0.4, 440, 440)),
    "loss": ((0, 0.25, 392, 392), (0.22, 0.5, 311, 311)),
}
_VOLUME = 0.13
_IDLE_MILLISECONDS = 4000
# Opening the audio device takes several frames, so the tap is drawn first. Browsers count the
# second after a touch as part of it.
_OPENING_DELAY = 50
_TOO_LATE_MILLISECONDS = 500
_CAPTURE_VIBRATION_MILLISECONDS = 18


class Sounds:
    def __init__(self) -> None:
        self.enabled = False
        self._context: Any = None
        self._touched = False
        self._opening = Timer(self._wake)
        self._idle = Timer(self._rest)
        # Every touch and key tries: iOS lets sound begin after a tap, but not after a drag.
        for name in ("pointerup", "click", "keydown"):
            document.addEventListener(name, self._unlock, True)

    def _unlock(self, _: object) -> None:
        if not (self.enabled and feature(window, "AudioContext")):
            return
        self._touched = True
        if self._context:
            self._wake()
        else:
            self._opening.set(_OPENING_DELAY)

    def play(self, name: str) -> None:
        if not (self.enabled and self._touched):
            return
        if name == "jump" and feature(window.navigator, "vibrate"):
            window.navigator.vibrate(_CAPTURE_VIBRATION_MILLISECONDS)
        asked = now()

        def awake(*_: object) -> None:
            # Sounds that waited for a tap to unlock them would all come at once.
            if now() - asked < _TOO_LATE_MILLISECONDS:
                self._sound(name)

        self._wake().then(awake)

    def _sound(self, name: str) -> None:
        context = self._context
        for delay, length, first_pitch, last_pitch in _SOUNDS[name]:
            start = context.currentTime + delay
            tone, envelope = context.createOscillator(), context.createGain()
            tone.type = "triangle"
            tone.frequency.setValueAtTime(first_pitch, start)
            tone.frequency.exponentialRampToValueAtTime(last_pitch, start + length)
            envelope.gain.setValueAtTime(_VOLUME, start)
            envelope.gain.exponentialRampToValueAtTime(0.001, start + length)
            tone.connect(envelope).connect(context.destination)
            tone.start(start)
            tone.stop(start + length)

    def _wake(self) -> "Any":
        self._context = self._context or window.AudioContext.new()
        self._idle.set(_IDLE_MILLISECONDS)
        return self._context.resume().catch(ignore)

    def _rest(self) -> None:
        # A running audio context keeps the device's audio thread awake.
        self._context.suspend().catch(ignore)
