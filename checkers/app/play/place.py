"""The Play place: the game in progress first, then the other ways to play."""

from functools import partial

from checkers.app.core.host import Waiting
from checkers.app.core.routes import Route
from checkers.app.correspondence.games_list import ListsGames, waits_for_player
from checkers.app.game_screen.chooser import choose_game
from checkers.app.game_screen.starting import route_of
from checkers.app.games.match import Match
from checkers.app.games.naming import seat_name
from checkers.app.games.stores import (
    COMPUTER_GAME,
    FINISHED,
    TWO_PLAYER_GAME,
    UNFINISHED,
    take_up,
)
from checkers.app.progress.level import PlayerLevel, ask_level_once, read_level
from checkers.app.progress.scoring import let_result_stand
from checkers.app.routes import friends, play
from checkers.app.ui.dates import short_date
from checkers.app.ui.layers import Page, link
from checkers.app.ui.portraits import COACH, portrait
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import card, diagram, glyph, plural, section
from checkers.engine.opponents.roster import LADDER


class PlayScreen(ListsGames[Route]):
    level: PlayerLevel
    put_aside: list[Match]

    def load(self) -> Waiting[None]:
        database = self.app.database
        self.level = yield from read_level(self.app)
        # Read again by key, which replays each game and sets a damaged one aside.
        kept = yield from database.get_many(UNFINISHED, (yield from database.scan(UNFINISHED)))
        for key, ended in (yield from database.get_many(FINISHED, kept)).items():
            if ended.concludes(kept[key]):
                database.put(UNFINISHED, key, None)
                del kept[key]
        self.put_aside = sorted(kept.values(), key=lambda match: -match.updated)
        yield from self.load_games()
        if self.route == play.Ladder():
            self.route = play.Play()
            choose_game(self.app, self.level.next_opponent.id, everyone=True)

    def page(self) -> Page:
        app = self.app
        match = app.saves[COMPUTER_GAME]
        # One that is only set up is listed too, or its ballot or position would be out of reach.
        unfinished = match if match and not match.outcome else None
        crowd = h("span.crowd", (portrait(each.id) for each in LADDER if each.label))
        with_friends = self.current_games()
        body = (
            unfinished and self._game_in_progress(unfinished),
            self._next_opponent(leading=not unfinished),
            card("New game", "Any opponent, color or rules", crowd, partial(choose_game, app)),
            section(
                "With people",
                self._two_players(),
                bool(with_friends) and h("div.rows.games", self.game_row(with_friends[0])),
                self._far_away(with_friends[1:]),
            ),
            bool(self.put_aside) and section("Unfinished games", map(self._aside, self.put_aside)),
        )
        return Page("Play", body)

    def _game_in_progress(self, match: Match) -> Node:
        resume = link(self.app, play.ComputerGame())
        return card("Your game", self._summary(match), _picture(match), resume, "Continue")

    def _next_opponent(self, *, leading: bool) -> Node:
        opponent, label = self.level.next_opponent, "Play" if leading else ""
        if self.level.needs_asking and self.app.settings.experience == "unasked":
            ask = partial(ask_level_once, self.app, self._meet_next_opponent)
            note = "Somebody who plays about as well as you"
            return card("Find your opponent", note, portrait(COACH.id), ask, label)
        meet = partial(choose_game, self.app, opponent.id)
        title = f"Next up: {opponent.title}"
        return card(title, opponent.character, portrait(opponent.id), meet, label)

    def _meet_next_opponent(self) -> Waiting[None]:
        self.level = yield from read_level(self.app)
        choose_game(self.app, self.level.next_opponent.id)

    def _two_players(self) -> Node:
        match, go = self.app.saves[TWO_PLAYER_GAME], link(self.app, play.TwoPlayerGame())
        if match and match.under_way:
            return card("Two players", f"Continue at move {_move(match)}", _picture(match), go)
        return card("Two players", "Take turns on this device", glyph("people"), go)

    def _far_away(self, unlisted: list[str]) -> Node:
        note = plural(len(unlisted), "more game") if unlisted else "Play from one invitation"
        if waiting := sum(waits_for_player(self.friend_games[key]) for key in unlisted):
            note = f"{waiting} more waiting for you"
        return card("A friend far away", note, glyph("link"), link(self.app, friends.Friends()))

    def _aside(self, match: Match) -> Child:
        title = self._summary(match)
        note = f"Last played {short_date(self.app.clock.local_time(match.updated))}"
        return card(title, note, _picture(match), partial(self.resume, match), key=match.id)

    def _summary(self, match: Match) -> str:
        other = seat_name(self.app, match, match.bottom.other)[0]
        return f"{f'Against {other}' if match.you else 'Two players'}, move {_move(match)}"

    def resume(self, match: Match) -> Waiting[None]:
        yield from take_up(self.app, match)
        yield from let_result_stand(self.app)
        self.app.navigator.go(route_of(match))


def _move(match: Match) -> int:
    return match.move_number(match.plies)


def _picture(match: Match) -> Node:
    return diagram(match.game().position, "", bottom=match.bottom)
