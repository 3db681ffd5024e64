"""The routes of Learn."""

from checkers.app.core.routes import Route


class Learn(Route, path="learn"):
    pass


class HowToPlay(Route, path="learn/how-to-play"):
    ruleset: str = "american"


class Chapter(Route, path="learn/chapter"):
    key: str


class Lesson(Route, path="learn/lesson"):
    """With no `key`, it is the first lesson that is not finished."""

    key: str = ""
    step: int = 0


class Puzzles(Route, path="learn/puzzles"):
    """`theme` is "mixed", "endings" or the value of an `Idea`. `puzzle` is an id."""

    theme: str = "mixed"
    puzzle: str = ""


class Themes(Route, path="learn/themes"):
    pass


class Streak(Route, path="learn/streak"):
    pass


class Drills(Route, path="learn/drills"):
    pass


class Drill(Route, path="learn/drill"):
    """With no `key`, it is the first that is due."""

    key: str = ""
