"""The routes of Learn."""

from checkers.app.core.routes import Route


class Learn(Route, path="learn"):
    pass


class HowToPlay(Route, path="learn/how-to-play"):
    ruleset: str = "american"


class Chapter(Route, path="learn/chapter"):
    """The path, with that chapter open."""

    key: str


class ChapterTest(Route, path="learn/test"):
    """A chapter's test. `marks` has a 1 or a 0 for each try, so that a reload gives no second."""

    key: str
    seed: int = 0
    marks: str = ""


class Lesson(Route, path="learn/lesson"):
    """A lesson, or with no `key` the player's next. One that is `visiting` ends by going back."""

    key: str = ""
    step: int = 0
    visiting: bool = False


class Puzzles(Route, path="learn/puzzles"):
    """Rated puzzles. `theme` is "mixed", "endings" or the value of an `Idea`. `puzzle` is an id.

    If it is `visiting`, each puzzle ends with the way back.
    """

    theme: str = "mixed"
    puzzle: str = ""
    visiting: bool = False


class Themes(Route, path="learn/themes"):
    pass


class Streak(Route, path="learn/streak"):
    pass


class Drills(Route, path="learn/drills"):
    pass


class Drill(Route, path="learn/drill"):
    """A drill, or with no `key` the first that is due. A `visiting` run ends by going back."""

    key: str = ""
    visiting: bool = False
