"""What the app asks of the device: sharing, copying, saving files, installing, keeping storage."""

from view.browser import document, feature, ignore, to_js, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Report = Callable[[str], None]

navigator = window.navigator
_DOWNLOAD_MILLISECONDS = 30_000


class Device:
    """Shares, saves and installs. `on_change` is called when `state` has something new to say."""

    def __init__(self, on_change: "Callable[[], None]") -> None:
        self._on_change = on_change
        self._file: Any = None
        self._storage = feature(navigator, "storage")
        if self._storage and not feature(self._storage, "persist"):
            self._storage = None
        # Only Firefox asks the player before it keeps a site's storage.
        self._prompts = "Firefox/" in navigator.userAgent
        self._persistent = True
        self._asked = False
        if self._storage:
            self._storage.persisted().then(self._learn_persistence, ignore)
        for name in ("beforeinstallprompt", "appinstalled"):
            window.addEventListener(name, lambda _: on_change())

    def state(self) -> "dict[str, object]":
        return {
            "install": _way_to_install(),
            "keep_prompts": self._prompts and not self._persistent,
            "first_weekday": window.checkersFirstWeekday(),
        }

    def perform(self, command: str, text: str, report: "Report") -> None:
        """Must run inside the click, since browsers allow these things only then."""
        if command == "install":
            _install(report)
        elif command == "save" and self._file:
            self.save(self._file, report, True)
        elif command == "save":
            report("failed")
        elif command == "share" and feature(navigator, "share"):
            _share(to_js({"text": text}), report, lambda _: _copy(text, report))
        else:
            _copy(text, report)

    def save(self, file: "Any", report: "Report", in_click: bool = False) -> None:
        """Shares the file on a phone, since an installed iOS app may drop a download."""
        self._file = file
        parcel = window.Object.new()
        parcel.files = window.Array.of(file)
        handheld = _installed() or window.matchMedia("(pointer: coarse)").matches
        if not (handheld and feature(navigator, "canShare") and navigator.canShare(parcel)):
            _download(file, report)
            return
        activation = feature(navigator, "userActivation")
        touched = in_click or (activation and activation.isActive)

        def refused(error: "Any") -> None:
            # Chromium gives the same error for a kind of file that it will not share.
            if error.name == "NotAllowedError" and not touched:
                report("needs-tap")
            else:
                _download(file, report)

        _share(parcel, report, refused)

    def keep_storage(self) -> None:
        if self._storage:
            self._storage.persist().then(self._learn_persistence, ignore)

    def keep_storage_quietly(self) -> None:
        if not (self._prompts or self._asked):
            self._asked = True
            self.keep_storage()

    def _learn_persistence(self, persistent: bool) -> None:
        self._persistent = persistent
        if self._prompts:
            self._on_change()


def _share(parcel: "Any", report: "Report", on_refusal: "Callable[[Any], None]") -> None:
    def failed(error: "Any") -> None:
        if error.name == "AbortError":
            report("cancelled")
        elif error.name != "InvalidStateError":  # An earlier share is still open, and will report.
            on_refusal(error)

    navigator.share(parcel).then(lambda *_: report("shared"), failed)


def _copy(text: str, report: "Report") -> None:
    clipboard = feature(navigator, "clipboard")
    if clipboard:
        clipboard.writeText(text).then(lambda *_: report("copied"), lambda *_: report("failed"))
    else:
        report("failed")


def _download(file: "Any", report: "Report") -> None:
    link = document.createElement("a")
    link.download = file.name
    link.href = address = window.URL.createObjectURL(file)
    link.click()
    window.setTimeout(lambda: window.URL.revokeObjectURL(address), _DOWNLOAD_MILLISECONDS)
    report("downloaded")


def _install(report: "Report") -> None:
    prompt = feature(window, "installPrompt")
    window.installPrompt = None  # A prompt can be shown only once.
    if prompt:
        prompt.prompt().then(lambda *_: report("answered"), lambda *_: report("failed"))
    else:
        report("failed")


def _installed() -> bool:
    standalone = window.matchMedia("(display-mode: standalone)").matches
    return bool(standalone or feature(navigator, "standalone"))


def _way_to_install() -> str:
    if _installed():
        return ""
    if feature(window, "installPrompt"):
        return "prompt"
    agent = navigator.userAgent
    # An iPad calls itself a Mac, but no Mac has a touch screen.
    return "ios" if "iPhone" in agent or ("Mac" in agent and navigator.maxTouchPoints > 1) else ""
