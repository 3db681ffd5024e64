"""Puts the screen, its dialog, a notice and the five places into the data that the view draws."""

from functools import partial
from typing import Any, NamedTuple

from checkers.app.core.app import App
from checkers.app.core.routes import Route
from checkers.app.core.settings import PACE
from checkers.app.routes import learn, me, play, study, today
from checkers.app.ui import read_aloud
from checkers.app.ui.board import Board, describe_board
from checkers.app.ui.layers import BoardScreen, Dialog, Page, PageScreen, link, open_dialog
from checkers.app.ui.tree import Action, Child, h, to_plain
from checkers.app.ui.widgets import button, control, glyph, icon_button, menu_row

_REGIONS = ("header", "above", "overlay", "below", "panel", "page", "controls", "places", "notice")
# The letters of a title that fit a phone at full size, with and without tools beside it.
_SHORT_TITLE, _SHORT_PAGE_TITLE = 14, 20
_PLACES: tuple[tuple[str, str, Route], ...] = (
    ("Play", "board", play.Play()),
    ("Today", "calendar", today.Today()),
    ("Learn", "book", learn.Learn()),
    ("Study", "search", study.Study()),
    ("Me", "person", me.Me()),
)


class Frame(NamedTuple):
    """What the view is to draw, and the actions `offered` by id. A dialog hides its screen's."""

    screen: dict[str, object]
    offered: dict[str, Action]
    board: Board | None


def compose(app: App) -> Frame:
    navigator, settings = app.navigator, app.settings
    shown, route = navigator.screen, navigator.route
    regions: dict[str, Child] = dict.fromkeys(_REGIONS)
    board, awaiting = None, ""
    if isinstance(shown, BoardScreen):
        layout = shown.layout()
        board, kind = layout.board, "study" if layout.study else "play"
        awaiting = layout.awaiting
        more = icon_button("More", "more", partial(open_dialog, app, _more_dialog, app, shown))
        to_places = control("Menu", "menu", link(app, _home_of(app)), class_="to-places")
        panel = h("div", layout.panel)
        speaks = read_aloud.speaks(app, panel)
        tools = (layout.header, speaks and read_aloud.toggle(app), more)
        regions |= {
            "header": _header(app, layout.title, *tools),
            "above": layout.above,
            "overlay": layout.overlay,
            "below": layout.below,
            "panel": panel.children,
            "controls": (to_places, layout.controls),
        }
    else:
        assert isinstance(shown, PageScreen)
        page, kind = shown.page(), "page"
        body = h("div.page-body", page.body, key=route.path)
        speaks = read_aloud.speaks(app, body)
        regions["header"] = _header(app, page.title, *([read_aloud.toggle(app)] if speaks else []))
        regions["page"] = body, bool(page.footer) and h("div.page-foot", page.footer)
    notice = _notice(app) or (speaks and read_aloud.offer(app))
    regions |= {"places": _places(app), "notice": notice}
    on_screen: dict[str, Action] = {}
    on_dialog: dict[str, Action] = {}
    screen = {
        "root": {
            "data-route": route.address,
            "data-layout": kind,
            "data-theme": settings.theme,
            "data-board": settings.board,
            "data-first": "red" if settings.red_first else "black",
            "data-numbers": "on" if settings.numbers or (board and board.numbers) else "off",
            "data-speed": settings.speed,
            "data-text-size": str(settings.text_size),
        },
        "preferences": {
            "names": settings.names,
            "sound": settings.sound,
            "read_aloud": bool(settings.read_aloud),
            "pace": PACE[settings.speed],
            "tap_every_landing": settings.tap_every_landing,
            "tap_destination": settings.tap_destination,
            "confirm_moves": settings.confirm_moves,
        },
        "history": navigator.history(),
        "live": isinstance(shown, BoardScreen) and shown.live_while_loading,
        "awaiting": awaiting,
        "board": board and describe_board(board, route.path, settings.names),
        "regions": {
            # The places are the same controls on every screen.
            name: to_plain(content, on_screen, name if name == "places" else route.path)
            for name, content in regions.items()
        },
        "dialog": to_plain(_dialog(app), on_dialog, "dialog"),
    }
    return Frame(screen, on_dialog if navigator.dialogs else on_screen, board)


def _home_of(app: App) -> Route:
    return next(route for _, _, route in _PLACES if route.place == app.navigator.place)


def _header(app: App, title: str, *tools: Child) -> Child:
    navigator = app.navigator
    back = icon_button("Back", "back", navigator.back, class_="back")
    long = len(title) > (_SHORT_TITLE if tools else _SHORT_PAGE_TITLE)
    heading = h("h1", title, tabindex=-1, class_="long" if long else None)
    return back if navigator.can_go_back else glyph("logo"), heading, tools


def _places(app: App) -> Child:
    return [
        h(
            "button.place",
            glyph(icon),
            h("span", label),
            type="button",
            click=link(app, route),
            aria_current="page" if route.place == app.navigator.place else None,
            key=label,
        )
        for label, icon, route in _PLACES
    ]


def _notice(app: App) -> Child:
    for key, notice in app.notices.waiting.items():
        return h(
            "div.notice",
            h("p", notice.text),
            notice.action
            and button(notice.label, partial(app.notices.accept, key), kind="primary"),
            icon_button("Dismiss", "close", partial(app.notices.withdraw, key)),
            key=key,
        )
    return None


def _dialog(app: App) -> Child:
    navigator = app.navigator
    if not navigator.dialogs:
        return None
    dialog = navigator.dialogs[-1]
    assert isinstance(dialog, Dialog)
    page = dialog.page()
    return h(
        "div.dialog",
        h(
            "div.dialog-head",
            len(navigator.dialogs) > 1 and icon_button("Back", "back", navigator.back),
            h("h2", page.title, id="dialog-title", tabindex=-1),
            icon_button("Close", "close", navigator.close_all),
        ),
        h("div.dialog-body", page.body, tabindex=0, role="group", aria_labelledby="dialog-title"),
        bool(page.footer) and h("div.dialog-foot", page.footer),
        key=page.title,
    )


def _more_dialog(app: App, screen: BoardScreen[Any]) -> Page:
    own = h("div.rows", screen.menu())
    rules = str(screen.layout().board.game.rules)
    always = h(
        "div.rows",
        menu_row("How to play", "help", link(app, learn.HowToPlay(rules))),
        menu_row("Settings", "settings", link(app, me.Settings())),
    )
    return Page("More", (bool(own.children) and own, always))
