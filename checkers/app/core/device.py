"""What the page can do, and the effects that the app asks of it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from checkers.app.core.direction import isolated
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Host, Request, Waiting
from checkers.app.core.notices import Notices

SUNDAY = 6
_NO_FILE = "This browser could not make the file. It may be short of memory or space."


class Upload:
    """A chosen or dropped file, which stays on the disk until it is read.

    `source` is its bytes, or the worker's function that reads from one offset to another.
    """

    def __init__(self, name: str, size: int, source: bytes | Callable[[int, int], Any]) -> None:
        self.name = name
        self.size = size
        self._source = source

    def read(self, start: int, stop: int) -> bytes:
        """Raises `RefusalError`."""
        if isinstance(self._source, bytes):
            return self._source[start:stop]
        if (buffer := self._source(start, stop)) is None:
            raise RefusalError("The file could not be read. It may have been moved or changed.")
        return bytes(buffer.to_bytes())

    @cached_property
    def content(self) -> bytes:
        """All of it, so look at `size` first."""
        return self.read(0, self.size)


class Device:
    """What the page can do for the app. `address` is the page's own, without a fragment.

    `install` is how the game can be installed: "prompt", "ios", or "" if it cannot or already is.
    `keep_prompts` says that the browser will ask the player before it promises to keep storage.
    """

    def __init__(self, host: Host, notices: Notices, address: str) -> None:
        self._notices = notices
        self._host = host
        self.address = address
        self.install = ""
        self.update_ready = False
        self.has_relays = False
        self.keep_prompts = False
        self.has_voice = False
        self.first_weekday = SUNDAY
        self.effects: list[dict[str, object]] = []
        self.file_name = ""

    def perform(self, effect: str, **details: object) -> None:
        self.effects.append({"do": effect, **details})

    def toast(self, text: str) -> None:
        """A few words that show for a moment, and are read aloud."""
        self.perform("toast", text=isolated(text))

    def announce(self, text: str) -> None:
        """Words for a screen reader. Moves are announced without being asked."""
        self.perform("announce", text=text)

    def sound(self, name: str) -> None:
        """Play "win", "loss", "draw", "good" or "bad". Moves sound without being asked."""
        self.perform("sound", name=name)

    def replay(self, plies: int = 1) -> None:
        """Show the last moves of the next screen's board being made."""
        self.perform("replay", plies=plies)

    def ask_the_time(self) -> None:
        """Have the page send `wake`, since the clock may have changed during a long pause."""
        self.perform("wake")

    def update(self) -> None:
        """Reload the page into the version that is waiting."""
        self.perform("update")

    def save_file(
        self, name: str, text: str, media_type: str = "text/plain", pieces: int = 0
    ) -> None:
        """Share or download `text`, and after it that many kept pieces. The player is told how."""
        self.file_name = name
        self._host.ask("file", self._made, name=name, text=text, type=media_type, pieces=pieces)

    def keep_piece(self, number: int, text: str) -> Waiting[None]:
        """Hand the browser a piece of a long file, counting from 0. Raises `RefusalError`."""
        request = self._host.ask("piece", number=number, text=text)
        yield request
        if request.error:
            raise RefusalError(_NO_FILE)

    def _made(self, request: Request) -> None:
        if request.error:
            self._notices.show("file", _NO_FILE)
