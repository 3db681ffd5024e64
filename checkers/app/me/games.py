"""The player's finished games, under their record against the computer."""

from datetime import date
from functools import partial

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import Task
from checkers.app.games.match import RESULT_WORDS, Kind, Match, Terms
from checkers.app.games.naming import bottom_and_top, match_score, opponent_in, unusual_terms
from checkers.app.games.stores import FINISHED
from checkers.app.progress.career import Career, read_career
from checkers.app.progress.crowns import crowns
from checkers.app.progress.days import read_days
from checkers.app.routes import me, play, study
from checkers.app.routes.viewer import View
from checkers.app.ui.dates import full_date, short_date
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.paging import on_page, pager
from checkers.app.ui.portraits import portrait
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import (
    button,
    caption,
    card,
    choice,
    diagram,
    glyph,
    plural,
    row,
    section,
    totals,
)
from checkers.engine.opponents.roster import LADDER, Opponent
from checkers.rules import START, RulesError
from checkers.rules.openings import named_lines, opening_name

_GROUPS = {
    **{each.id: each.title for each in LADDER},
    "daily": "Daily Opening",
    "two": "Two players",
    "friend": "Friends",
}
_ICONS = {"two": "people", "friend": "link"}
_LONGEST_BALLOT = 3


class GamesScreen(PageScreen[me.Games]):
    games: list[Match]
    career: Career

    def load(self) -> Waiting[None]:
        opponent, result = self.route.opponent, self.route.result
        if opponent not in ("", *_GROUPS) or result not in ("", *RESULT_WORDS):
            raise RefusalError("Your games have no such filter.")
        self.career = yield from read_career(self.app)
        stored = yield from self.app.database.all(FINISHED)
        self.games = sorted(stored.values(), key=lambda match: -match.updated)
        self.days = yield from read_days(self.app)

    def page(self) -> Page:
        if not (self.games or self.career.results):
            note = "Each game that you finish is kept here, to replay and review."
            board, onward = diagram(START, "A new game"), link(self.app, play.ComputerGame())
            return Page("Your games", card("No games yet", note, board, onward, "Play"))
        found, page = self._found(), self.route.page
        rows = h("div.rows.past-games", map(self._row, on_page(found, page)), key=f"page {page}")
        label = "Export all" if len(found) == len(self.games) else "Export these"
        export = button(label, self.export, icon="download", disabled=self.running(), key="export")
        search = button("Search", link(self.app, study.Games("mine")), icon="search")
        body = (
            self._record(),
            self._filters(),
            (rows, h("div.buttons", search, export)) if found else h("p.muted", "No games here."),
        )
        return Page("Your games", body, pager(len(found), page, self.turn_to))

    def _record(self) -> Child:
        """Practice is left out. An old result may have no game in the list."""
        played = [each for each in LADDER if any(self.career.tally(each))]
        if not played:
            return None
        won, drawn, lost = map(sum, zip(*map(self.career.tally, played), strict=True))
        return section(
            "Against the computer",
            totals({"Won": f"{won:,}", "Drawn": f"{drawn:,}", "Lost": f"{lost:,}"}),
            h(
                "details.record",
                h("summary", "Results by opponent"),
                h("div.rows.ladder", map(self._against, played)),
            ),
        )

    def _against(self, opponent: Opponent) -> Node:
        return row(
            partial(self.against, opponent.id),
            portrait(opponent.id),
            caption(h("strong", opponent.title), str(self.career.tally(opponent))),
            crowns(self.career.crowns[opponent.id]),
            aria_current=opponent.id == self.route.opponent,
            key=opponent.id,
        )

    def _found(self) -> list[Match]:
        """Between two people here, a win is nobody's "Won" or "Lost"."""
        opponent, result = self.route.opponent, self.route.result
        return [
            match
            for match in self.games
            if not opponent or opponent == _group_of(match)
            if not result or (result == match.result and (match.you or result == "draw"))
        ]

    def _filters(self) -> Node:
        chosen = self.route.opponent
        present = {chosen, *map(_group_of, self.games)}
        groups = {"": "Everyone"} | {key: name for key, name in _GROUPS.items() if key in present}
        options = (h("option", name, value=key, key=key) for key, name in groups.items())
        opponents = h("select.field", options, name="Opponent", value=chosen, change=self.against)
        results: dict[str, Child] = {"": "All", **RESULT_WORDS}
        return h(
            "div.game-filters",
            h("label", h("span", "Opponent"), opponents),
            choice("Result", results, self.route.result, self.ending_in),
        )

    def _row(self, match: Match) -> Node:
        app, group, colors = self.app, _group_of(match), self.app.settings.names
        bottom, top = bottom_and_top(app, match)
        title = top if group == "friend" else _GROUPS[group]
        if group == "two" and (match.black.name or match.white.name):
            title = f"{bottom} and {top}"
        # The daily's score leaves out its opening.
        plies = match.plies - (match.preset if match.day else 0)
        details = [full_date(app.clock.local_time(match.updated)), plural((plies + 1) // 2, "move")]
        result, tone = RESULT_WORDS.get(match.result or "", ""), match.result
        if not match.you and match.outcome and match.outcome.winner:
            result, tone = f"{colors[match.outcome.winner]} won", None
            if match.black.name or match.white.name:
                won = match.outcome.winner is match.bottom
                title = f"{bottom} beat {top}" if won else f"{top} beat {bottom}"
        side = f"As {colors[match.you]}" if match.you and not match.day else ""
        origin = self._daily_try(match, match.day) if match.day else _origin(match)
        kind = " · ".join(filter(None, [side, origin, *unusual_terms(app, match)]))
        return row(
            link(app, View(match.id)),
            glyph(_ICONS[group]) if group in _ICONS else portrait(group),
            caption(h("strong", title), kind, " · ".join(details), match_score(app, match)),
            h("span.badge", result, class_=tone),
            key=match.id,
        )

    def _daily_try(self, match: Match, day: date) -> str:
        """A restore can bring a second first try, and the day says which one stands."""
        first = self.days[day].first if day in self.days else None
        stands = match.id == first.game_id if first else match.kind is Kind.DAILY
        return f"{'First try' if stands else 'Practice'}, {short_date(day)} challenge"

    def against(self, opponent: str) -> None:
        self.route = self.route.but(opponent=opponent, page=0)

    def ending_in(self, result: str) -> None:
        self.route = self.route.but(result=result, page=0)

    def turn_to(self, page: int) -> None:
        self.route = self.route.but(page=page)

    def export(self) -> None:
        self.start(self._export(self._found()))

    def _export(self, matches: list[Match]) -> Task:
        # PDN is slow to import, and the list does without it.
        from checkers.app.games.export import to_pdn
        from checkers.rules import pdn

        texts, damaged = [], 0
        for match in reversed(matches):
            try:
                texts.append(pdn.write(to_pdn(self.app, match)))
            except RulesError:
                damaged += 1
            yield None
        self.app.device.save_file(f"checkers-games-{self.app.clock.today}.pdn", "\n".join(texts))
        if damaged:
            self.app.device.toast(f"Left out {plural(damaged, 'damaged game')}")


def _group_of(match: Match) -> str:
    if opponent := opponent_in(match.opponent):
        return opponent.id
    if match.day:
        return "daily"
    return "friend" if match.you else "two"


def _origin(match: Match) -> str:
    """Where the game began."""
    moves = match.moves.split()
    if match.kind is Kind.BALLOT:
        half = ", second half" if match.first_half else ""
        name = "Ballot" if match.start == START.fen() else "Eleven-man ballot"
        return f"{name} {' '.join(moves[: match.preset])}{half}"
    if match.kind is Kind.RETRY:
        # A second try by Undo keeps the given moves of its opening, though it began at the end.
        given = tuple(moves[: match.preset])
        chosen = match.preset > _LONGEST_BALLOT and given not in named_lines().values()
        return f"Second try from move {match.move_number(match.preset)}" if chosen else "Second try"
    if match.kind is Kind.SET_UP:
        return "Set-up position"
    try:
        return (match.terms._replace(minutes=0) == Terms() and opening_name(moves)) or ""
    except RulesError:
        return ""  # A list does not replay its games, so this one may be damaged.
