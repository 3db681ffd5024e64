"""Quiet, synthesised sounds, so that there is nothing to download."""

from random import uniform

from view.browser import Timer, document, feature, ignore, now, to_js, window
from view.clack import SAMPLES_A_SECOND, clack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each clack is its start in seconds, its pitch and its volume.
_CLACKS = {
    "move": ((0, 1, 0.5),),
    "jump": ((0, 1.12, 0.6), (0.075, 1.5, 0.25)),
    "crown": ((0.16, 1.35, 0.4),),
}
# Each note is its start and length in seconds, and its hertz.
_NOTES = {
    "crown": ((0.2, 0.3, 784), (0.29, 0.3, 988), (0.38, 0.7, 1568)),
    "good": ((0, 0.2, 659), (0.1, 0.35, 880)),
    "bad": ((0, 0.25, 196),),
    "win": ((0, 0.3, 523), (0.13, 0.3, 659), (0.26, 0.3, 784), (0.4, 0.9, 1047)),
    "draw": ((0, 0.35, 440), (0.22, 0.5, 440)),
    "loss": ((0, 0.35, 392), (0.22, 0.6, 311)),
}
# A marimba's bar, which is wood too, has one short overtone two octaves up.
_OVERTONES = ((1, 1, 0.16), (4, 0.3, 0.05))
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
        self._clack: Any = None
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
        for delay, pitch, volume in _CLACKS.get(name, ()):
            source = context.createBufferSource()
            source.buffer = self._clack
            source.playbackRate.value = pitch * uniform(0.94, 1.06)  # No two are quite alike.
            self._start(source, context.currentTime + delay).value = volume / 1000
        for delay, length, hertz in _NOTES.get(name, ()):
            for multiple, share, volume in _OVERTONES:
                tone, start = context.createOscillator(), context.currentTime + delay
                tone.frequency.value = hertz * multiple
                loudness = self._start(tone, start)
                loudness.setValueAtTime(volume, start)
                loudness.exponentialRampToValueAtTime(0.001, start + length * share)
                tone.stop(start + length * share)

    def _start(self, source: "Any", when: float) -> "Any":
        """Returns the control of its volume."""
        amplifier = self._context.createGain()
        source.connect(amplifier).connect(self._context.destination)
        source.start(when)
        return amplifier.gain

    def _wake(self) -> "Any":
        if not self._context:
            self._context, samples = window.AudioContext.new(), clack()
            self._clack = self._context.createBuffer(1, len(samples), SAMPLES_A_SECOND)
            self._clack.getChannelData(0).set(to_js(samples))
        self._idle.set(_IDLE_MILLISECONDS)
        return self._context.resume().catch(ignore)

    def _rest(self) -> None:
        # A running audio context keeps the device's audio thread awake.
        self._context.suspend().catch(ignore)
