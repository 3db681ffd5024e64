"""What the app asks of the device: sharing, copying, downloading and installing."""

from view.browser import document, feature, ignore, to_js, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

navigator = window.navigator


def perform(command: str, text: str, report: "Callable[[str], None]") -> None:
    """Must run inside the click, since browsers allow these things only then."""
    if command == "install":
        _install(report)
    elif command == "share" and feature(navigator, "share"):

        def refused(error: "Any") -> None:
            if error.name == "AbortError":
                report("cancelled")
            else:
                _copy(text, report)

        navigator.share(to_js({"text": text})).then(lambda *_: report("shared"), refused)
    else:
        _copy(text, report)


def _copy(text: str, report: "Callable[[str], None]") -> None:
    clipboard = feature(navigator, "clipboard")
    if clipboard:
        clipboard.writeText(text).then(lambda *_: report("copied"), lambda *_: report("failed"))
    else:
        report("failed")


def _install(report: "Callable[[str], None]") -> None:
    prompt = feature(window, "installPrompt")
    window.installPrompt = None  # A prompt can be shown only once.
    if prompt:
        prompt.prompt().then(lambda *_: report("answered"), lambda *_: report("failed"))
    else:
        report("failed")


def way_to_install() -> str:
    if window.matchMedia("(display-mode: standalone)").matches or feature(navigator, "standalone"):
        return ""
    if feature(window, "installPrompt"):
        return "prompt"
    agent = navigator.userAgent
    # An iPad calls itself a Mac, but no Mac has a touch screen.
    return "ios" if "iPhone" in agent or ("Mac" in agent and navigator.maxTouchPoints > 1) else ""


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.download = name
    parts = window.Array.of(text)
    address = window.URL.createObjectURL(
        window.Blob.new(parts, to_js({"type": "application/octet-stream"}))
    )
    link.href = address
    link.click()
    window.setTimeout(lambda: window.URL.revokeObjectURL(address), 30_000)


def ask_to_keep_storage() -> None:
    storage = feature(navigator, "storage")
    if storage and feature(storage, "persist"):
        storage.persist().catch(ignore)
