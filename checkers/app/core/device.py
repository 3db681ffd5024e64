"""What the page can do, and the effects that the app asks of it."""

from typing import NamedTuple

from checkers.app.core.direction import isolated
from checkers.app.core.host import Host

MAX_UPLOAD_BYTES = 256_000_000
SUNDAY = 6


class Upload(NamedTuple):
    """A chosen or dropped file. `content` is empty if `size` is over `MAX_UPLOAD_BYTES`."""

    name: str
    size: int
    content: bytes


class Device:
    """`address` is the page's own, without a fragment.

    `install` is how the game can be installed: "prompt", "ios", or "" if it cannot or already is.
    `keep_prompts` says that the browser will ask the player before it promises to keep storage.
    """

    def __init__(self, host: Host, address: str) -> None:
        self._host = host
        self.address = address
        self.install = ""
        self.update_ready = False
        self.keep_prompts = False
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

    def save_file(self, name: str, text: str, media_type: str = "text/plain") -> None:
        """Share or download a file. The player is told how that went."""
        self.file_name = name
        self._host.ask("file", name=name, text=text, type=media_type)
