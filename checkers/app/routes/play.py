"""The routes of Play."""

from checkers.app.core.routes import Route


class Play(Route, path="play"):
    pass


class ComputerGame(Route, path="play/computer"):
    pass


class TwoPlayerGame(Route, path="play/two"):
    pass


class Ladder(Route, path="play/ladder"):
    """Play, with New game open at the whole ladder."""
