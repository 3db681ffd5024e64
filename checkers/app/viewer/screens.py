"""The screen of each route of the viewer."""

from checkers.app.routes.viewer import Print, View
from checkers.app.ui.layers import Screens
from checkers.app.viewer.printing import PrintScreen
from checkers.app.viewer.screen import ViewerScreen

SCREENS: Screens = {
    View: ViewerScreen,
    Print: PrintScreen,
}
