"""The routes of Me."""

from checkers.app.core.routes import Route


class Me(Route, path="me"):
    pass


class Settings(Route, path="me/settings"):
    pass


class Games(Route, path="me/games", formerly=("me/results",)):
    """Your games. `opponent` is an id or a group of games. An empty filter lets all through."""

    opponent: str = ""
    result: str = ""
    page: int = 0


class Trends(Route, path="me/progress"):
    pass


class Backup(Route, path="me/backup"):
    pass
