"""An opening's own page."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import REDRAW, Task
from checkers.app.exercises.stepper import voice_for
from checkers.app.game_screen.chooser import side_choice
from checkers.app.games.match import RESULT_WORDS, Kind, Match, Tally
from checkers.app.games.naming import opening_of, seat_name
from checkers.app.games.references import refer_to_record
from checkers.app.games.stores import FINISHED
from checkers.app.progress.openings import knowledge_words
from checkers.app.routes import study
from checkers.app.routes.viewer import EXPLORER, View
from checkers.app.saved.studies import TRAINED, Trained
from checkers.app.study.openings import theory
from checkers.app.study.openings.ballots import play_opening
from checkers.app.study.openings.listing import BARRED, pips, value_words
from checkers.app.ui.board import Arrow
from checkers.app.ui.dates import full_date
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.move_list import written
from checkers.app.ui.speech import unbroken
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import button, caption, card, diagram, menu_row, row, section
from checkers.coach.explaining import Step, explain_line
from checkers.rules import AMERICAN, START, Game, Side, pdn
from checkers.rules.pdn.notes import Color, Shape

_GAMES_LISTED = 3
_LONGEST_LINE = 60


class OpeningScreen(PageScreen[study.Opening]):
    """Presents an opening. `lines`, `trap` and `games` are filled in while it is shown."""

    lines: Sequence[Game] = ()
    trap: theory.Trap | None = None
    games: Sequence[Match] = ()

    def load(self) -> Waiting[None]:
        if len(moves := self.route.moves.split(",")) > _LONGEST_LINE:
            raise RefusalError("There is no such opening.")
        self.game = Game(START, moves)
        self.trained = (yield from self.app.database.get(TRAINED, self.route.moves)) or Trained()
        self.start(self._find_games(), "games")
        self.data_arrived()

    def data_arrived(self) -> None:
        self.start(self._read_book())

    def _read_book(self) -> Task:
        engine = self.app.engine
        yield from engine.book.load()
        self.lines = yield from theory.main_lines(engine, self.game)
        yield REDRAW
        self.trap = yield from theory.commonest_trap(engine, self.game)
        yield REDRAW

    def _find_games(self) -> Task:
        """Any order of moves that reaches the position takes as many of them."""
        plies, found = len(self.game.moves), []
        after = cache(lambda moves: Game(START, moves).position)
        for match in (yield from self.app.database.all(FINISHED)).values():
            standard = match.start == START.fen() and match.rules == AMERICAN
            counts = standard and match.kind is not Kind.RETRY
            if counts and after(tuple(match.moves.split()[:plies])) == self.game.position:
                found.append(match)
            yield None
        self.games = sorted(found, key=lambda match: -match.updated)
        yield REDRAW

    def page(self) -> Page:
        app, game, route = self.app, self.game, self.route
        value = value_words(app, game)
        facts = h(
            "p",
            h("strong", unbroken(written(game))),
            value == BARRED and h("span", "Barred from the ballot, as too one-sided"),
            value not in ("", BARRED) and h("span", "Book value: ", h("span.whole", value)),
            h("span.muted", pips(self.trained), " ", knowledge_words(self.trained)),
        )
        body = (
            h("div.preview", diagram(game.position, "The position", bottom=route.side), facts),
            side_choice(app, route.side, self.choose_side, game.position.turn),
            bool(self.lines) and section("Main lines", h("div.rows", map(self._line, self.lines))),
            self.trap and self._trap(self.trap),
            bool(self.games) and self._games(),
        )
        footer = (
            button("Train", link(app, study.Training(route.moves, route.side)), kind="primary"),
            button("Play", partial(play_opening, app, game, route.side)),
            button("Analyze", partial(self.analyze, game)),
        )
        return Page(opening_of(game), body, footer)

    def choose_side(self, side: str) -> None:
        self.route = self.route.but(side=Side(side))

    def _line(self, line: Game) -> Node:
        name, moves = opening_of(line), h("span", unbroken(written(line, len(self.game.moves))))
        words = caption(moves, name != opening_of(self.game) and name)
        return row(partial(self.analyze, line), words)

    def analyze(self, first: Game) -> None:
        """Every main line goes along, as a variation of the `first`."""
        record, plies = pdn.Record(START, {"Event": "Main lines"}), len(self.game.moves)
        for line in (first, *self.lines):
            node = record.root
            for move in line.moves:
                node = node.play(move)
        view = View(refer_to_record(self.app, record), plies, bottom=self.route.side)
        self.app.navigator.go(view.but(panel=EXPLORER) if first is self.game else view)

    def _trap(self, trap: theory.Trap) -> Node:
        names, plies = self.app.settings.names, len(self.game.moves)
        mistake, *refutation = trap.proof.line
        game, winner = trap.game.after(mistake), names[trap.proof.goal.side]
        arrows = [Arrow(mistake.path, "bad")]
        picture = diagram(trap.game.position, "", bottom=self.route.side, arrows=arrows)
        title = f"{written(game, len(trap.game.moves))}?"
        lead_up = written(trap.game, plies)
        answer = f"{winner} wins a piece by force: {' '.join(map(str, refutation))}."
        note = f"After {lead_up}. {answer}" if lead_up else answer
        return section(
            "Commonest trap",
            card(title, unbroken(note), picture, partial(self.spring, trap), key="trap"),
            h(
                "p.muted",
                "Commonest if both sides pick good moves at random. No games were counted.",
            ),
        )

    def spring(self, trap: theory.Trap) -> None:
        """The viewer has each step as a note and an arrow on the position before its move."""
        winner, line = trap.proof.goal.side, trap.proof.line
        steps = explain_line(trap.game, line, voice_for(self.app, None), winner)
        steps[0] = Step(trap.game, f"{line[0]} looks safe, since nothing can be jumped.", line[0])
        record = pdn.Record.from_game(steps[-1].game, {"Event": "A trap"})
        plies = len(trap.game.moves)
        nodes = list(record.root.main_line())[plies - 1 :]
        for node, step in zip(nodes, steps, strict=True):
            color = Color.GREEN if node.position.turn is winner else Color.RED
            node.comment = step.sentence
            if step.arrow:
                node.shapes = tuple(Shape(*hop, color) for hop in pairwise(step.arrow.path))
        nodes[1].mark = "?"
        self.app.navigator.go(
            View(refer_to_record(self.app, record), plies, bottom=self.route.side)
        )

    def _games(self) -> Node:
        tally = Tally.of(match.result for match in self.games if match.you)
        every = link(self.app, study.Games("mine", self.game.position.fen()))
        # No count, since the library also finds second tries and games from other starts.
        listing = menu_row("More in the library", "list", every)
        more = len(self.games) > _GAMES_LISTED and listing
        rows = h("div.rows", map(self._game, self.games[:_GAMES_LISTED]), more)
        return section("Your games", any(tally) and h("p.muted", str(tally)), rows)

    def _game(self, match: Match) -> Node:
        app, result = self.app, match.you and match.result
        day = full_date(app.clock.local_time(match.updated))
        return row(
            link(app, View(match.id, len(self.game.moves))),
            caption(seat_name(app, match, match.bottom.other)[0], day),
            result and h("span.badge", RESULT_WORDS[result], class_=result),
            key=match.id,
        )
