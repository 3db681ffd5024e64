"""The screen of each route of the viewer."""

from typing import Any

from checkers.app.core.app import App
from checkers.app.core.navigator import Screen
from checkers.app.core.routes import Route
from checkers.app.routes.viewer import Print, View
from checkers.app.viewer.printing import PrintScreen
from checkers.app.viewer.screen import ViewerScreen


def open_screen(app: App, route: Route) -> Screen[Any]:
    match route:
        case View():
            return ViewerScreen(app, route)
        case Print():
            return PrintScreen(app, route)
    raise LookupError(route)
