"""Buttons that hand text or a file to the device, and say that it worked only when it did."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.ui.layers import Page, open_dialog
from checkers.app.ui.tree import Action, Node, h
from checkers.app.ui.widgets import button


def share_button(
    app: App, label: str, text: str, kind: str = "primary", on_handed: Action | None = None
) -> Node:
    """Tries the share sheet, then the clipboard, then shows the text to be selected.

    `on_handed` takes the place of a toast. It is given "shared", "copied", or "unknown" if the
    text was only shown.
    """
    report = partial(_report, app, text, on_handed)
    return button(label, report, icon="share", kind=kind, data_do="share", data_text=text)


def copy_button(
    app: App, label: str, text: str, kind: str = "", on_handed: Action | None = None
) -> Node:
    report = partial(_report, app, text, on_handed)
    return button(label, report, icon="copy", kind=kind, data_do="copy", data_text=text)


def _report(app: App, text: str, on_handed: Action | None, result: str) -> None:
    if result == "failed":
        open_dialog(app, _selectable_text, app, text)
        if on_handed:
            on_handed("unknown")
    elif result != "cancelled" and on_handed:
        on_handed(result)
    elif result != "cancelled":
        app.device.toast("Shared" if result == "shared" else "Copied to the clipboard")


def report_file(app: App, result: str) -> None:
    """Say what became of the file from `Device.save_file`."""
    if result == "needs-tap":
        open_dialog(app, _file_ready, app)
    elif result == "downloaded":
        app.device.toast("Look for it in your downloads")
    elif result == "shared":
        app.device.toast("Shared")
    elif result == "failed":
        app.device.toast("The file could not be saved")


def _file_ready(app: App) -> Page:
    """A browser shares only within a tap, and making the file took longer than that."""

    def report(result: str) -> None:
        app.navigator.close()
        report_file(app, result)

    save = button("Save", report, icon="download", kind="primary", data_do="save")
    return Page("Your file is ready", h("p", app.device.file_name), save)


def _selectable_text(app: App, text: str) -> Page:
    body = (
        h("p", "This browser would not copy it for you. Select the text and copy it."),
        h("textarea.field", value=text, readonly=True, rows=6, aria_label="Text to copy"),
    )
    return Page("Copy this text", body, button("Done", app.navigator.close, kind="primary"))
