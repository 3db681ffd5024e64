"""The review of a game. It opens on the moments that mattered; then any move can be looked at."""

from collections.abc import Iterator
from functools import partial

from checkers.app.coaching.reviewing import MatchReview, names_in
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import REDRAW, Task
from checkers.app.game_screen.chooser import PlayFromDialog
from checkers.app.game_screen.starting import new_match, start_match
from checkers.app.games.match import Kind, Player
from checkers.app.games.references import look_up
from checkers.app.learn import demonstration
from checkers.app.learn.better_move import BetterMove, Problem
from checkers.app.learn.demonstration import Demonstration
from checkers.app.learn.graph import graph
from checkers.app.learn.idea_links import lesson_link
from checkers.app.learn.review_summary import export_with_notes
from checkers.app.learn.scoreboard import accuracies, players_of, scoreboard, spoken_totals
from checkers.app.routes import learn
from checkers.app.ui.board import Arrow, Board, Mark
from checkers.app.ui.cursor import Cursor
from checkers.app.ui.layers import BoardScreen, Layout, link
from checkers.app.ui.move_list import move_list
from checkers.app.ui.speech import speech, unbroken
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, control, icon_button, menu_row, progress_bar
from checkers.coach.chances import MARKS
from checkers.coach.findings import Finding
from checkers.coach.remarks import remark
from checkers.coach.sentences import named
from checkers.rules import Game, Move, Side
from checkers.rules.pdn.record import move_number

_LINE_BUTTONS = {False: ("Why?", "Why? Show what can follow"), True: ("Better", "Better line")}


class ReviewScreen(BoardScreen[learn.Review]):
    """The board stands after `made` moves. If the next is an error, that is the subject.

    Over that may lie an `exercise` on the error, or a `line` in its place.
    """

    exercise: BetterMove | None = None
    line: Demonstration | None = None
    flipped = False

    def load(self) -> Waiting[None]:
        self.match, self.record = yield from look_up(self.app, self.route.game)
        self.work = MatchReview(self.app, self.match)
        self.game, self.names = self.work.review.game, names_in(self.app, self.match)
        self.cursor = Cursor.on_game(self.game)
        self.cursor.to_ply(self.route.ply)
        self.cursor.on_step = self._stepped
        yield from self.work.read()
        if not self.work.finished:
            self.start(self._make_review())
        elif not self.exercise:
            self._open()
        if self.exercise:
            self.exercise.resume()

    def route_to_resume(self) -> None:
        return None

    @property
    def made(self) -> int:
        return self.cursor.ply

    @property
    def errors(self) -> list[int]:
        return self.work.review.errors() if self.work.finished else []

    @property
    def error(self) -> int | None:
        """The ply of the error that is about to be made on the board, or else was just made."""
        return next((ply for ply in (self.made, self.made - 1) if ply in self.errors), None)

    def _make_review(self) -> Task:
        yield from self.work.run()
        totals = spoken_totals(self.work.review, players_of(self.app, self.match))
        self.app.device.announce(f"The review is ready. {totals}")
        self._open()
        yield REDRAW

    def _open(self) -> None:
        """Someone who is already looking at a move is left there."""
        moments = self.work.moments()
        if self.route.ply is None and moments:
            self.set_exercise(moments[0])
        elif self.route.asking and self.made in self.errors:
            self.set_exercise(self.made)

    def _stepped(self) -> None:
        self.tasks = {name: task for name, task in self.tasks.items() if name == "main"}
        self.exercise = self.line = None
        self.route = self.route.but(ply=self.made, asking=False)

    def go(self, made: int) -> None:
        self.cursor.to_ply(made)

    def go_to_move(self, count: int) -> None:
        """Show the `count`th move. An error is shown where its idea can be drawn."""
        ply = count - 1
        if ply not in self.errors:
            return self.go(count)
        finding = self._finding(ply)
        after = bool(finding.idea) and finding.ply == 1 and count not in self.errors
        self.go(ply + after)
        return self.app.device.announce(" ".join(self._verdict(ply)))

    def next_error(self) -> None:
        here = self.made - 1 if self.error is None else self.error
        self.go_to_move(next((ply for ply in self.errors if ply > here), self.errors[0]) + 1)

    def set_exercise(self, ply: int) -> None:
        note, mover = self.work.review.notes[ply], self.work.review.mover(ply)
        self.go(ply)
        self.route = self.route.but(asking=True)
        problem = Problem(
            self.game.copy(ply), self.game.moves[ply], note.better, self._finding(ply)
        )
        player = "You" if mover is self.match.you else self.names[mover]
        self.exercise = BetterMove(self, problem, self.names, player)

    def play(self, move: Move) -> None:
        if self.exercise:
            self.exercise.play(move)

    def next_moment(self) -> None:
        if later := [ply for ply in self.work.moments() if ply > self.made]:
            self.set_exercise(later[0])
        else:
            self.go_to_move(self.made + 1)
            self.app.navigator.go(learn.ReviewSummary(self.route.game))

    def show_line(self, ply: int, better: bool) -> None:
        finding = self._finding(ply)
        if better != finding.missed:
            line = self.work.review.notes[ply].better if better else (self.game.moves[ply],)
            finding = Finding("", line=line)
        self.go(ply)
        self.line = Demonstration(self.game.copy(ply), finding, good=better)
        self.line.start_on(self)

    def step_line(self, made: int) -> None:
        self.stop(demonstration.TASK)
        if self.line:
            self.line.made = made

    def try_again(self) -> None:
        """After an opponent's error the player starts with their chance to punish it."""
        match, made = self.match, self.made
        if (error := self.error) is not None:
            made = error + (match.you not in (None, self.work.review.mover(error)))
        game = self.game.copy(made)
        if game.outcome():
            game.undo()
        side = match.you or game.position.turn
        if match.opponent.player is Player.COMPUTER and not match.day:
            start_match(self.app, new_match(self.app, match.opponent, side, game, Kind.RETRY))
        else:
            self.app.navigator.open(PlayFromDialog(self.app, "Try again", game, Kind.RETRY, side))

    def flip(self) -> None:
        self.flipped = not self.flipped
        self.app.navigator.close_all()

    def menu(self) -> Child:
        export = partial(export_with_notes, self.app, self.work, self.record)
        return (
            menu_row("Try again from here", "play", self.try_again, disabled=not self.game.moves),
            menu_row("Export with notes", "download", export, disabled=not self.work.finished),
            menu_row("Flip the board", "flip", self.flip),
        )

    def layout(self) -> Layout:
        review, players = self.work.review, players_of(self.app, self.match)
        bottom = self.match.bottom.other if self.flipped else self.match.bottom
        subject = self.made if self.error is None else self.error + 1
        marks = {ply + 1: MARKS[note.grade] for ply, note in enumerate(review.notes) if note.grade}
        summary = link(self.app, learn.ReviewSummary(self.route.game))
        return Layout(
            self._title(),
            self._board(bottom),
            above=h(
                "div.overview",
                graph(review, bottom, self.names[bottom], subject, self.go_to_move),
                self.work.finished and accuracies(review, players),
            ),
            panel=h(
                "div.review-panel",
                self._speech(),
                self.work.finished and scoreboard(review, players),
                move_list(self.game, subject, self.go_to_move, marks),
            ),
            controls=list(self._controls()),
            header=icon_button("Summary", "list", summary, disabled=not self.work.finished),
            study=True,
        )

    def _title(self) -> str:
        moments = self.work.moments() if self.exercise else []
        if self.made not in moments:
            return "Review"
        return f"Key moment {moments.index(self.made) + 1} of {len(moments)}"

    def _finding(self, ply: int) -> Finding:
        finding = self.work.review.notes[ply].finding
        assert finding
        return finding

    def _board(self, bottom: Side) -> Board:
        if self.exercise:
            return self.exercise.board(bottom)
        game: Game = self.line.game() if self.line else self.game.copy(self.made)
        marks, arrows = self.line.drawing() if self.line else self._drawing()
        return Board(
            game, bottom, False, "Choose Try again to play on", marks, arrows, numbers=True
        )

    def _drawing(self) -> tuple[list[Mark], list[Arrow]]:
        if (ply := self.error) is None:
            return [], []
        finding = self._finding(ply)
        marks: list[Mark] = []
        arrows: list[Arrow] = []
        if finding.idea and finding.ply == self.made - ply:
            marks, arrows = demonstration.drawing(finding, good=finding.missed)
        if ply == self.made:
            better = Arrow(self.work.review.notes[ply].better[0].path, "good")
            arrows = list(dict.fromkeys([Arrow(self.game.moves[ply].path, "bad"), better, *arrows]))
        return marks, arrows

    def _controls(self) -> Iterator[Child]:
        if self.exercise:
            yield control("All moves", "chart", partial(self.go_to_move, self.made + 1))
            yield from self.exercise.controls(self.next_moment)
        elif line := self.line:
            cursor = Cursor.on_game(Game(self.game.positions[self.made], line.finding.line))
            cursor.to_ply(line.made)
            cursor.on_step = lambda: self.step_line(cursor.ply)
            yield from cursor.controls()
        else:
            yield from self.cursor.controls()

    def _verdict(self, ply: int) -> tuple[str, str]:
        review = self.work.review
        mover = review.mover(ply)
        whose = "Your" if mover is self.match.you else f"{self.names[mover]}’s"
        deciding = "deciding " if ply == review.decisive(self.match.outcome) else ""
        headline = f"{whose} {deciding}{review.notes[ply].grade}."
        return headline, named(remark(review, ply), self.names)

    def _speech(self) -> Node:
        if self.exercise:
            more = any(ply > self.made for ply in self.work.moments())
            return self.exercise.card(self.next_moment, "Next moment" if more else "Finish")
        if self.line:
            return self._line_speech(self.line)
        if not self.work.finished:
            bar = progress_bar(round(self.work.progress, 2), 1, "Review")
            return speech("Reviewing the game…", (self.work.delay, bar))
        if not self.game.moves:
            return speech("Nothing to review.", "This game has no moves.")
        steps = (
            button("Try again", self.try_again, aria_label="Try again from here", key="retry"),
            bool(self.errors) and button("Next error", self.next_error, key="onward"),
        )
        if (ply := self.error) is not None:
            return self._error_speech(ply, steps)
        if self.route.ply is None:
            whose = "your play" if self.match.you else "this game"
            summary = link(self.app, learn.ReviewSummary(self.route.game))
            buttons = button("What went well", summary, kind="primary"), steps
            return speech(
                "No errors.", f"The coach found nothing to mark in {whose}.", buttons, "good"
            )
        if self.made == 0:
            return speech("The start.", "Step through the game, or tap the graph.", steps)
        ply = self.made - 1
        number = move_number(ply + (self.game.start.turn is Side.WHITE))
        tone = "good" if self.work.review.notes[ply].finding else ""
        text = named(remark(self.work.review, ply), self.names)
        return speech(f"{number} {self.game.moves[ply]}.", text, steps, tone)

    def _error_speech(self, ply: int, steps: Child) -> Node:
        headline, text = self._verdict(ply)
        finding = self._finding(ply)
        lines = [
            button(label, partial(self.show_line, ply, better), key=label, aria_label=name)
            for better, (label, name) in _LINE_BUTTONS.items()
            if better or not finding.missed
        ]
        lesson = finding.idea and lesson_link(self.app, finding.idea)
        tone = self.work.review.notes[ply].grade or ""
        return speech(headline, (unbroken(text), " ", lesson), (lines, steps), tone)

    def _line_speech(self, line: Demonstration) -> Node:
        moves = [
            (" ", h("span", str(move), class_="made" if count == line.made else None))
            for count, move in enumerate(line.finding.line, 1)
        ]
        # It takes the key of the button that opened the line, and so keeps the focus.
        back = partial(self.go_to_move, self.made + 1)
        leave = button("Back to the game", back, key=_LINE_BUTTONS[line.good][0])
        headline = "The better line:" if line.good else "What can follow:"
        return speech(headline, h("span.sequence", moves), leave, "good" if line.good else "bad")
