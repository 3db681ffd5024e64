"""The Play place: the game in progress first, then the other ways to play."""

from functools import partial

from checkers.app.core.host import Waiting
from checkers.app.game_screen.starting import route_of
from checkers.app.games.match import Match
from checkers.app.games.naming import seat_name
from checkers.app.games.stores import (
    COMPUTER_GAME,
    TWO_PLAYER_GAME,
    UNFINISHED,
    last_opponent,
    take_up,
)
from checkers.app.play.ladder import challenge
from checkers.app.play.new_game import NewGameDialog
from checkers.app.progress.career import Career, read_career
from checkers.app.routes import friends, play
from checkers.app.ui.dates import short_date
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.portraits import portrait
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import card, diagram, glyph, section
from checkers.engine.opponents.roster import LADDER


class PlayScreen(PageScreen[play.Play]):
    career: Career
    put_aside: list[Match]

    def load(self) -> Waiting[None]:
        database = self.app.database
        self.career = yield from read_career(self.app)
        # Read again by key, which replays each game and sets a damaged one aside.
        kept = yield from database.get_many(UNFINISHED, (yield from database.scan(UNFINISHED)))
        self.put_aside = sorted(kept.values(), key=lambda match: -match.updated)

    def page(self) -> Page:
        app = self.app
        match = app.saves[COMPUTER_GAME]
        # One that is only set up is listed too, or its ballot or position would be out of reach.
        unfinished = match if match and not match.outcome else None
        by_link = link(app, friends.Friends())
        body = (
            unfinished and self._game_in_progress(unfinished),
            self._next_opponent(leading=not unfinished),
            self._ladder(),
            card("New game", "Any level, side or house rules", glyph("plus"), self.choose_new_game),
            section(
                "With people",
                self._two_players(),
                card("A friend by link", "Send each move in a message", glyph("link"), by_link),
            ),
            bool(self.put_aside) and section("Unfinished games", map(self._aside, self.put_aside)),
        )
        return Page("Play", body)

    def _game_in_progress(self, match: Match) -> Node:
        resume = link(self.app, play.ComputerGame())
        return card("Your game", self._summary(match), _picture(match), resume, "Continue")

    def _next_opponent(self, *, leading: bool) -> Node:
        opponent = self.career.next_opponent(last_opponent(self.app))
        return card(
            f"Next up: {opponent.name}",
            opponent.character,
            portrait(opponent.id),
            partial(challenge, self.app, opponent, self.career),
            "Play" if leading else "",
        )

    def _ladder(self) -> Node:
        beaten = sum(map(bool, self.career.crowns.values()))
        note = f"You have beaten {beaten} of {len(LADDER)}" if beaten else "From a chick to an owl"
        faces = h("span.crowd", (portrait(each.id) for each in LADDER[:: len(LADDER) // 3]))
        return card("All opponents", note, faces, link(self.app, play.Ladder()))

    def _two_players(self) -> Node:
        match, go = self.app.saves[TWO_PLAYER_GAME], link(self.app, play.TwoPlayerGame())
        if match and match.under_way:
            return card("Two players", f"Continue at move {_move(match)}", _picture(match), go)
        return card("Two players", "Take turns on this device", glyph("people"), go)

    def _aside(self, match: Match) -> Child:
        title = self._summary(match)
        note = f"Last played {short_date(self.app.clock.local_time(match.updated))}"
        return card(title, note, _picture(match), partial(self.resume, match), key=match.id)

    def _summary(self, match: Match) -> str:
        other = seat_name(self.app, match, match.bottom.other)[0]
        return f"{f'Against {other}' if match.you else 'Two players'}, move {_move(match)}"

    def resume(self, match: Match) -> None:
        take_up(self.app, match)
        self.app.navigator.go(route_of(match))

    def choose_new_game(self) -> None:
        self.app.navigator.open(NewGameDialog(self.app, last_opponent(self.app)))


def _move(match: Match) -> int:
    return match.plies // 2 + 1


def _picture(match: Match) -> Node:
    return diagram(match.game().position, "", bottom=match.bottom)
