"""Hands each route and link to its feature, which is imported on first use."""

from importlib import import_module
from typing import Any

from checkers.app.backups import is_backup
from checkers.app.core.app import App
from checkers.app.core.device import Upload
from checkers.app.core.errors import SHOWN_ERRORS, reason_of
from checkers.app.core.host import Waiting
from checkers.app.core.navigator import Screen
from checkers.app.core.routes import Route, parse_route

# An address can be read only once its route has been declared.
from checkers.app.routes import friends, learn, me, play, study, today, viewer  # noqa: F401
from checkers.app.ui.dialogs import tell
from checkers.app.ui.layers import Screens
from checkers.app.ui.tree import Action
from checkers.links import LinkError, fields_of, fragment_of
from checkers.rules import parse_fen, parse_rules
from checkers.rules.errors import FenError

HOME = play.ComputerGame()
_BAD_LINK = "This link can’t be opened"


def open_screen(app: App, route: Route) -> Screen[Any]:
    """A feature's folder is named as its module of routes is."""
    feature = type(route).__module__.rpartition(".")[2]
    screens: Screens = import_module(f"checkers.app.{feature}.screens").SCREENS
    return screens[type(route)](app, route)


def follow_link(app: App, text: str) -> Waiting[None]:
    """Open any link that the game makes. One that cannot be is explained, and changes nothing."""
    try:
        fragment = fragment_of(text)
        if fragment.startswith("/"):
            if (route := parse_route(fragment)) != app.navigator.route:
                app.navigator.go(route)
        else:
            yield from _open_fields(app, fields_of(fragment)) or ()
    except FenError as error:
        tell(app, _BAD_LINK, f"Its position is cut short or damaged. {error}")
    except SHOWN_ERRORS as error:
        tell(app, _BAD_LINK, reason_of(error))


def _open_fields(app: App, fields: dict[str, str]) -> Waiting[None] | None:
    if "daily" in fields:
        from checkers.app.today.friends import open_daily_link

        return open_daily_link(app, fields)
    if "analyse" in fields:
        rules = parse_rules(fields.get("rules", "american"))
        app.navigator.go(viewer.analysis_of(parse_fen(fields["analyse"], rules)))
        return None
    if "fen" in fields:
        from checkers.app.play.links import open_position_link

        open_position_link(app, fields)
        return None
    if "friend" in fields:
        from checkers.app.friends.inbox import open_friend_link

        return open_friend_link(app, fields)
    raise LinkError("It is not a link that this game makes, or part of it is missing.")


def open_file(app: App, upload: Upload, chosen_for: Action | None = None) -> object:
    """A file that was dropped, or chosen with a button. A backup is known wherever it comes in."""
    if is_backup(upload) and not (chosen_for and app.navigator.route == me.Backup()):
        from checkers.app.me.restore import offer_restore

        offer_restore(app, upload, ask=bool(chosen_for))
        return None
    if chosen_for:
        return chosen_for(upload)
    from checkers.app.study.library import importing

    return importing.open_file(app, upload)
