"""Watching a finished game of the daily: par's line, or a try."""

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import Pause, Task
from checkers.app.game_screen.plates import plate
from checkers.app.progress.days import read_day, read_friends
from checkers.app.routes.today import DailyWatch, Today
from checkers.app.today.words import friend_name
from checkers.app.ui.board import Board
from checkers.app.ui.cursor import Cursor
from checkers.app.ui.layers import BoardScreen, Layout
from checkers.app.ui.move_list import move_list
from checkers.app.ui.portraits import DAILY_OPPONENT, portrait
from checkers.app.ui.tree import h
from checkers.app.ui.widgets import control, status
from checkers.daily.benchmarks import benchmark_of
from checkers.daily.history import Day, Friend
from checkers.daily.replay import replay
from checkers.daily.schedule import challenge_on
from checkers.daily.scoring import OPENING_PLIES, PLAYER, moves_made, result_of
from checkers.rules import pdn

MOVE_PAUSE = 1100


class WatchScreen(BoardScreen[DailyWatch]):
    def load(self) -> Waiting[None]:
        day, code, ply = self.route.day, self.route.code, self.route.ply
        record = yield from read_day(self.app, day)
        if not record.finished_try:
            raise RefusalError("Finish that day’s opening first: this would give it away.")
        friends = yield from read_friends(self.app, day)
        self.title, self.who = _whose(code, record, friends)
        challenge = challenge_on(day)
        self.game = replay(challenge, code or benchmark_of(challenge).par_code)
        self.cursor = Cursor(pdn.Record.from_game(self.game), self._stepped)
        self._playing = False
        self.cursor.to_ply(OPENING_PLIES if ply is None else ply)
        if ply is None:
            self.run()

    def route_to_resume(self) -> Today:
        return Today()

    def _stepped(self) -> None:
        self.route = self.route.but(ply=self.cursor.ply)
        if not self._playing:
            self.stop()

    def run(self) -> None:
        if self.cursor.at_end:
            self.cursor.to_ply(OPENING_PLIES)
        self.start(self._play_through())

    def _play_through(self) -> Task:
        while not self.cursor.at_end:
            # Turning animation off must not make the game flash past.
            yield max(self.app.pause(MOVE_PAUSE), Pause(MOVE_PAUSE * 2 // 3))
            self._playing = True
            self.cursor.to_next()
            self._playing = False

    def layout(self) -> Layout:
        game, names = self.game.copy(self.cursor.ply), self.app.settings.names
        progress = f"Move {moves_made(game)} of {moves_made(self.game)}"
        last = f"{names[game.position.turn.other]} played {game.moves[-1]}." if game.moves else ""
        label, icon, toggle = (
            ("Pause", "pause", self.stop) if self.running() else ("Play", "play", self.run)
        )
        start, previous, following, _ = self.cursor.controls()
        moves = move_list(self.game, self.cursor.ply, self.cursor.to_ply)
        return Layout(
            self.title,
            Board(game, PLAYER, blocked="This game is for watching", numbers=True),
            above=plate(
                game, PLAYER.other, DAILY_OPPONENT.name, picture=portrait(DAILY_OPPONENT.id)
            ),
            below=plate(game, PLAYER, self.who),
            panel=(
                status(str(result_of(game)) if self.cursor.at_end else progress, last),
                h("div.moves-panel", moves),
            ),
            controls=(start, previous, control(label, icon, toggle), following),
        )


def _whose(code: str, record: Day, friends: tuple[Friend, ...]) -> tuple[str, str]:
    """A title for the game with that `code`, and who played it, which may be several people."""
    if not code:
        return "Par’s line", "Best known"
    names = [friend_name(each) for each in friends if each.code == code]
    own = any(each.code == code for each in record.tries)
    if own and not names:
        return "Your game", "You"
    players = list(dict.fromkeys(["You", *names] if own else names)) or ["A friend"]
    return f"{players[0]}’s game" if len(players) == 1 else "The same game", ", ".join(players)
