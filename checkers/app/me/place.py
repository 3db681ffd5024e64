"""The Me place: the rating, crowns and bests, and the way to games, settings and backups."""

from functools import partial

from checkers.app.coaching.drills import missed_ideas_section
from checkers.app.core.host import Waiting
from checkers.app.game_screen.chooser import choose_game
from checkers.app.games.match import MOST_CROWNS
from checkers.app.games.stores import FINISHED
from checkers.app.me.bests import personal_bests
from checkers.app.me.learning import learning
from checkers.app.me.rating_graph import rating_graph
from checkers.app.offline.install import InstallDialog
from checkers.app.progress.career import Career, read_career
from checkers.app.progress.crowns import crowns
from checkers.app.progress.dated_page import DatedPage
from checkers.app.progress.days import read_kept_days
from checkers.app.progress.learning import Progress, read_progress
from checkers.app.routes import me, play
from checkers.app.saved.drills import DRILLS, Drill
from checkers.app.ui.dates import full_date
from checkers.app.ui.layers import Page, link
from checkers.app.ui.portraits import COACH, portrait
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import card, menu_row, plural, section, totals
from checkers.daily.history import longest_streak, streak
from checkers.engine.opponents.roster import LADDER


class MeScreen(DatedPage[me.Me]):
    career: Career
    progress: Progress
    streak: int
    has_games: bool
    drills: dict[str, Drill]
    bests: dict[str, str]

    def load(self) -> Waiting[None]:
        self.today = self.app.clock.today
        self.career = yield from read_career(self.app)
        self.progress = yield from read_progress(self.app)
        self.drills = yield from self.app.database.all(DRILLS)
        self.has_games = bool((yield from self.app.database.scan_texts(FINISHED.prefix, limit=1)))
        days = yield from read_kept_days(self.app)
        self.streak = streak(days, self.today)
        self.bests = personal_bests(self.career, longest_streak(days), self.progress.streak.best)

    def page(self) -> Page:
        bests = (h("div", h("dt", name), h("dd", best)) for name, best in self.bests.items())
        body = (
            self._rating(),
            self._totals(),
            self._rows(),
            missed_ideas_section(self.app, self.drills.values()),
            self._crowns(),
            learning(self.app, self.progress),
            bool(self.bests) and section("Personal bests", h("dl.rows.bests", bests)),
        )
        return Page("Me", body)

    def _rating(self) -> Node:
        career = self.career
        if not (rating := career.rating):
            how = "Finish a game under Play on the usual rules, with no clock, Undo or hints."
            onward = link(self.app, play.Play())
            return card("Get your rating", how, portrait(COACH.id), onward, "Play a game")
        rated = [result.ended for result in career.results.values() if result.rating is not None]
        since = f"{plural(len(rated), 'rated game')} since "
        since += full_date(self.app.clock.local_time(rated[0]))
        return h(
            "section.card.rating",
            h("h2", "Your rating"),
            h(
                "p.points",
                h("strong", str(rating.points)),
                rating.provisional and h("span", f"± {rating.margin}, until you have played more"),
            ),
            rating_graph(career.history),
            h("p.muted", since),
        )

    def _totals(self) -> Child:
        results = self.career.results.values()
        figures = {
            "Games won": sum(each.result == "win" for each in results),
            "Crowns": sum(self.career.crowns.values()),
            "Day streak": self.streak,
        }
        earned = {name: f"{count:,}" for name, count in figures.items() if count}
        return bool(earned) and totals(earned)

    def _rows(self) -> Node:
        app, device = self.app, self.app.device
        install = partial(app.navigator.open, InstallDialog(app))
        begun = bool(self.has_games or self.progress.rating or self.drills)
        return h(
            "div.rows",
            menu_row("Your games", "list", link(app, me.Games())),
            begun and menu_row("Your progress", "chart", link(app, me.Trends())),
            menu_row("Settings", "settings", link(app, me.Settings())),
            menu_row("Back up and restore", "download", link(app, me.Backup())),
            bool(device.install) and menu_row("Install the game", "install", install),
            device.update_ready and menu_row("Update to the new version", "replay", device.update),
        )

    def _crowns(self) -> Child:
        earned = self.career.crowns
        if not (total := sum(earned.values())):
            return None
        faces = (
            h(
                "span",
                portrait(opponent.id),
                h("small", opponent.name),
                crowns(earned[opponent.id]),
                class_=None if earned[opponent.id] else "unbeaten",
            )
            for opponent in LADDER
        )
        board = h(
            "button.card.crown-board",
            faces,
            type="button",
            click=partial(choose_game, self.app, self.career.next_opponent().id, everyone=True),
            key="ladder",
        )
        return section(f"{total} of {MOST_CROWNS * len(LADDER)} crowns", board)
