"""The engine at work on the viewer's position."""

from functools import partial

from checkers.app.core.settings import THINKING_SECONDS
from checkers.app.core.tasks import Running, Task, Throttle
from checkers.app.offline.six_pieces import SixPieces
from checkers.app.saved.studies import ENGINE_SETTINGS, EngineSettings
from checkers.app.ui.board import Arrow
from checkers.app.ui.layers import Page, open_dialog
from checkers.app.ui.scores import score_text
from checkers.app.ui.tree import Child, h
from checkers.app.ui.widgets import button, choice, switch
from checkers.app.viewer import engine_lines
from checkers.app.viewer.panel import Panel
from checkers.app.viewer.viewer import Viewer
from checkers.data import DownloadError
from checkers.engine import Analysis, Verdict
from checkers.engine.endgames import is_optional
from checkers.engine.networks import require_network
from checkers.rules import Game, Move, Side, pdn

LINES = 3
_TASK = "engine"


class EnginePanel(Panel):
    """Shows the engine's lines, or every move's `results` if the databases know them all.

    After a `failure` to fetch the network it waits to be asked, since a try can block for long.
    """

    label = "Engine"

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._node: pdn.Node | None = None
        self._game = Game()
        self.six_pieces = SixPieces(self.app, viewer, self.look_again)
        self.analysis: Analysis | None = None
        self.results: dict[Move, Verdict] = {}
        self.failure = ""
        # It outlasts the position, so that the bar does not jump to the middle at each step.
        self._blacks_share = 0.5

    @property
    def settings(self) -> EngineSettings:
        return self.app.saves[ENGINE_SETTINGS]

    def load(self) -> None:
        self.six_pieces.watch()
        # The coach may have fetched the network since.
        if self.failure:
            self.look_again()

    def tasks(self) -> dict[str, Running]:
        """Its search, which goes on when another panel is chosen."""
        return {name: task for name, task in self.viewer.tasks.items() if name == _TASK}

    def forget(self) -> None:
        self._node, self.analysis, self.results = None, None, {}
        self.viewer.stop(_TASK)

    def look_at(self, node: pdn.Node) -> None:
        if node is self._node:
            return
        self.forget()
        game = node.game()
        outcome = game.outcome()
        self._node, self._game = node, Game(game.position) if outcome else game
        # Where a record is played on through a draw, the position is judged on its own.
        played_on = node.children or (game.moves and game.copy(len(game.moves) - 1).outcome())
        if outcome and (outcome.winner or not played_on):
            self._judge(0.5 if outcome.winner is None else outcome.winner is game.position.turn)
        elif self.settings.on and not self.failure:
            self.viewer.note_help()
            self.viewer.start(self._search(), _TASK)

    def look_again(self) -> None:
        self.failure = ""
        if node := self._node:
            self.forget()
            self.look_at(node)

    def change(self, settings: EngineSettings) -> None:
        self.app.saves[ENGINE_SETTINGS] = settings
        self.look_again()

    def _search(self) -> Task:
        app = self.app
        try:
            require_network(self._game.rules)
        except DownloadError as error:
            self.failure = str(error)
            return
        yield from app.engine.load()
        self.results = yield from engine_lines.move_results(self._game)
        if self.results:
            self._judge(engine_lines.share_of(next(iter(self.results.values()))))
        deadline = app.clock.now + 1000 * self.settings.seconds
        throttle, unseen = Throttle(app.clock), False
        for analysis in app.engine.analyse(self._game, LINES, optional=True):
            if analysis and not self.results:
                analysis = yield from engine_lines.in_time(self._game, analysis)
                self._judge(engine_lines.share_of(analysis.lines[0].score))
            if analysis:
                self.analysis, unseen = analysis, True
            if self.analysis and app.clock.now >= deadline:
                return
            redraw = throttle.step() if unseen else None
            unseen = unseen and not redraw
            yield redraw

    def _judge(self, share: float) -> None:
        self._blacks_share = share if self._game.position.turn is Side.BLACK else 1 - share

    @property
    def best_move(self) -> Move | None:
        """The search's choice, unless the databases know a better one."""
        found = self.analysis.lines[0].moves[0] if self.analysis else None
        known = next(iter(self.results), None)
        if known and (found is None or self.results[found] != self.results[known]):
            return known
        return found

    def arrows(self) -> list[Arrow]:
        return [Arrow(move.path)] if (move := self.best_move) else []

    def bar(self) -> Child:
        names, judging = self.app.settings.names, self.settings.on and not self.failure
        return judging and engine_lines.evaluation_bar(self._blacks_share, names)

    def summary(self) -> str:
        """The verdict or the score so far, in a few words."""
        names, position = self.app.settings.names, self._game.position
        if self.results:
            return engine_lines.verdict_words(next(iter(self.results.values())), position, names)
        if not self.analysis:
            return ""
        score = score_text(self.analysis.lines[0].score)
        return f"{score} · {self.best_move} · depth {self.analysis.depth}"

    def body(self) -> Child:
        ply, play = self.viewer.node.ply, self.play
        settings, best = self.settings, self.best_move
        if not settings.on:
            return button("Turn the engine on", lambda: self.change(settings._replace(on=True)))
        if self.failure:
            return h("p.muted", self.failure, role="status"), button("Retry", self.look_again)
        if self.results:
            lines = engine_lines.result_buttons(self.results, play)
        else:
            found = self.analysis.lines if self.analysis else ()
            rows = (engine_lines.line_button(line, ply, play) for line in found)
            lines = h("div.engine-lines", rows)
        label = "Move now" if self.viewer.running(_TASK) else "Play best"
        actions = (
            button(label, lambda: best and play(best), disabled=best is None, key="move now"),
            button(
                f"{settings.seconds} s",
                partial(open_dialog, self.app, _settings_dialog, self),
                icon="settings",
                aria_label=f"Engine settings: {settings.seconds} s",
                key="engine settings",
            ),
        )
        return h("div.engine-view", lines, h("div.engine-actions", actions)), self._offer()

    def _offer(self) -> Child:
        """The optional download, in a position that it would settle."""
        wanted = self.six_pieces.missing and not self.results and is_optional(self._game.position)
        return wanted and h("div.rows", self.six_pieces.row("Know this ending’s result"))


def _settings_dialog(engine: EnginePanel) -> Page:
    settings, change = engine.settings, engine.change
    times: dict[str, Child] = {str(each): f"{each} s" for each in THINKING_SECONDS}
    body = (
        h(
            "div.rows",
            switch(
                "Engine",
                settings.on,
                lambda on: change(settings._replace(on=on)),
                "The evaluation bar, the best move and three lines",
            ),
            engine.six_pieces.row("Exact results"),
        ),
        choice(
            "Time for each position",
            times,
            str(settings.seconds),
            lambda seconds: change(settings._replace(seconds=int(seconds))),
            "compact",
        ),
        h("p.muted", "A score is for the side to move. +1.00 is about a man ahead."),
    )
    return Page("Engine", body, button("Done", engine.app.navigator.close, kind="primary"))
