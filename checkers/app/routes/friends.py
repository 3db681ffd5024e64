"""The routes of games with friends."""

from checkers.app.core.routes import Route


class Friends(Route, path="play/friends"):
    pass


class FriendGame(Route, path="play/friend"):
    id: str
