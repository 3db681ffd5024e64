"""Plays scripts one after another. A script is a generator of pauses, in milliseconds."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


class Timeline:
    """Plays scripts. `set_timer(milliseconds)` must call `resume`, and cancel an earlier timer."""

    def __init__(self, set_timer: "Callable[[float], None]") -> None:
        self.hurrying = False
        self._scripts: list[Iterator[float]] = []
        self._set_timer = set_timer

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def add(self, script: "Iterator[float]") -> None:
        self._scripts.append(script)
        if len(self._scripts) == 1:
            self.resume()

    def finish(self) -> None:
        """Run everything that is waiting, at once."""
        self.hurrying = True
        try:
            self.resume()
        finally:
            self.hurrying = False

    def resume(self) -> None:
        while self._scripts:
            try:
                pause = next(self._scripts[0])
            except StopIteration:
                self._scripts.pop(0)
                continue
            except Exception:
                # The scripts behind this one go on once its error has been reported.
                self._scripts.pop(0)
                self._set_timer(0)
                raise
            if pause > 0 and not self.hurrying:
                self._set_timer(pause)
                return
