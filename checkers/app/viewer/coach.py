"""The coach's panel. It opens on the story of the game; then any move can be looked at."""

from functools import partial

from checkers.app.coaching.reviewing import MatchReview, names_in
from checkers.app.coaching.second_chance import SecondChance
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.tasks import REDRAW, Task
from checkers.app.exercises.stepper import Stepper, onward_button, voice_for
from checkers.app.game_screen.chooser import PlayFromDialog
from checkers.app.game_screen.starting import new_match, start_match
from checkers.app.games.match import Kind, Player
from checkers.app.games.naming import seat_name
from checkers.app.games.references import look_up
from checkers.app.games.stores import COMPUTER_GAME
from checkers.app.ui.board import Arrow, Mark
from checkers.app.ui.export import ExportDialog
from checkers.app.ui.layers import Layout
from checkers.app.ui.portraits import COACH, Mood, portrait
from checkers.app.ui.speech import speech
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, control, menu_row, progress_bar, row
from checkers.app.viewer.coach_figures import graph, scoreboard
from checkers.app.viewer.coach_story import WELL_PLAYED, Telling, Title, second_chance, title_of
from checkers.app.viewer.panel import Panel
from checkers.coach.annotating import annotate
from checkers.coach.chances import MARKS
from checkers.coach.explaining import explain, explain_line
from checkers.coach.remarks import remark
from checkers.coach.voice import Voice
from checkers.rules import Move, Side


class CoachPanel(Panel):
    """Tells the story of a game, and comments on its moves.

    While something is `shown`, it has the board: a chapter of the story, or a look at one move. The
    route's detail is the side that the player chose, if they were asked, and then the chapter.
    """

    label = "Coach"
    work: MatchReview | None = None
    telling: Telling | None = None
    shown: Stepper | SecondChance | None = None
    refusal = ""

    def load(self) -> Waiting[None]:
        match, _ = yield from look_up(self.app, self.viewer.reference())
        if self.work and self.work.finished and self.work.match.moves == match.moves:
            if isinstance(self.shown, SecondChance):
                self.shown.resume()
            return
        self.telling = self.shown = None
        if not self.viewer.cursor.ply:  # An imported game opens at its start.
            self.viewer.route = self.viewer.route.but(ply=None)
        try:
            self.work = MatchReview(self.app, match)
        except RefusalError as error:
            self.work, self.refusal = None, str(error)
            return
        yield from self.work.read()
        if self.work.finished:
            self._open()
        else:
            self.viewer.start(self._make_review(self.work))

    def _make_review(self, work: MatchReview) -> Task:
        yield from work.run()
        yield from work.keep_drills(self._drilled_side)
        self.app.device.announce("The review is ready.")
        self._open()
        yield REDRAW

    def _open(self) -> None:
        """Someone who is already looking at a move is left there."""
        chapter = self._chapter
        if self._side and (chapter is not None or self.viewer.route.ply is None):
            self.turn_to(chapter or 0)

    def stepped(self) -> None:
        self.viewer.stop("exercise")
        self.shown = None
        self._remember(self.viewer.route.detail[:1].strip("0123456789"))

    def _remember(self, side: str, chapter: int | None = None) -> None:
        detail = f"{side}{'' if chapter is None else chapter}"
        self.viewer.route = self.viewer.route.but(detail=detail)

    @property
    def _side(self) -> Side | None:
        """Whose game the story is about."""
        chosen = next((side for side in Side if self.viewer.route.detail.startswith(side)), None)
        return (self.work and self.work.match.you) or chosen

    @property
    def _drilled_side(self) -> Side | None:
        """One who imports a game says which side was theirs. Two players share the device."""
        return self._side if self.work and self.work.match.kind is Kind.IMPORTED else None

    @property
    def _chapter(self) -> int | None:
        last = self.viewer.route.detail[-1:]
        return int(last) if last.isdecimal() else None

    @property
    def _awaits_story(self) -> bool:
        """For the review to be made, or for a side to be chosen."""
        work, unmoved = self.work, self.viewer.route.ply is None
        return bool(work and unmoved and not (work.finished and self._side))

    @property
    def _voice(self) -> Voice:
        assert self.work
        return voice_for(self.app, self._side)._replace(names=names_in(self.app, self.work.match))

    def choose_side(self, side: Side) -> Waiting[None]:
        self.viewer.route = self.viewer.route.but(bottom=side)
        self._remember(side, 0)
        if self.work and self.work.finished:
            yield from self.work.keep_drills(self._drilled_side)
            self.turn_to(0)

    def turn_to(self, chapter: int) -> None:
        assert self.work and self._side
        self.viewer.stop("exercise")
        self.telling = Telling(self.viewer, self.work, self._side, self._voice)
        chapter = min(chapter, len(self.telling.chapters) - 1)
        self._remember(self._side, chapter)
        self.shown = self.telling.chapters[chapter].open()

    def tell_again(self) -> None:
        if self._side:
            self.turn_to(0)
        else:
            self.viewer.route = self.viewer.route.but(ply=None, branches="")

    def all_moves(self) -> None:
        """From the story, this goes to the move that it was about."""
        ply = self.telling.chapters[self._chapter or 0].ply if self.telling and self.shown else None
        self.viewer.cursor.to_ply(None if ply is None else ply + 1)

    def next_error(self, errors: list[int]) -> None:
        made = self.viewer.cursor.ply
        self.viewer.cursor.to_ply(next((ply for ply in errors if ply >= made), errors[0]) + 1)

    def show_why(self, ply: int) -> None:
        assert self.work
        review = self.work.review
        if review.notes[ply].fault:
            self.shown = second_chance(self.viewer, review, ply, self._voice)
        elif finding := review.notes[ply].finding:
            self.shown = Stepper(self.app, explain(review.game.copy(ply), finding, self._voice))

    def show_better(self, ply: int) -> None:
        assert self.work
        game, line = self.work.review.game.copy(ply), self.work.review.notes[ply].better
        self.shown = Stepper(self.app, explain_line(game, line, self._voice), "A better way:")

    def play(self, move: Move) -> object:
        if not isinstance(self.shown, SecondChance):
            return super().play(move)
        self.shown.play(move)
        return None

    def try_again(self) -> None:
        """From just before the player's error, or just after the opponent's, to punish it."""
        assert self.work
        match, review, ply = self.work.match, self.work.review, self._subject
        game = self.viewer.cursor.game()
        erred = ply is not None and review.notes[ply].fault
        if game.moves and (game.outcome() or (erred and self._side is not game.position.turn)):
            game.undo()
        side = self._side or game.position.turn
        if match.opponent.player is Player.COMPUTER and not match.day:
            again = new_match(self.app, match.opponent, side, game, Kind.RETRY)
            last = self.app.saves[COMPUTER_GAME]
            if last and match.id in (last.id, last.first_half_id):
                ballot = last.open_ballot if last.outcome else last.first_half_id
                again = again._replace(first_half_id=ballot)
            start_match(self.app, again)
        else:
            self.app.navigator.open(PlayFromDialog(self.app, "Try again", game, Kind.RETRY, side))

    def export(self) -> Waiting[None]:
        assert self.work
        match, record = yield from look_up(self.app, self.viewer.reference())
        annotate(record, self.work.review, names_in(self.app, match))
        self.app.navigator.open(ExportDialog(self.app, record))

    @property
    def _subject(self) -> int | None:
        """The ply of the move just made, if it is one of those reviewed."""
        cursor = self.viewer.cursor
        reviewed = len(self.work.review.notes) if self.work and self.work.finished else 0
        return cursor.ply - 1 if 0 < cursor.ply <= reviewed and not cursor.branches else None

    @property
    def alone(self) -> bool:
        return bool(self.shown) or self._awaits_story

    def marks(self) -> dict[int, str]:
        notes = self.work.review.notes if self.work and self.work.finished else []
        return {ply: MARKS[note.grade] for ply, note in enumerate(notes, 1) if note.grade}

    def menu(self) -> Child:
        return bool(self.work and self.work.finished) and (
            not self.alone and menu_row("Try again from here", "replay", self.try_again),
            menu_row("Export with notes", "download", self.export),
        )

    def layout(self, usual: Layout) -> Layout:
        if not self.work:
            return usual
        board, bottom, review = usual.board, self.viewer.bottom, self.work.review
        if self.alone:
            controls: list[Child] = [control("All moves", "chart", self._leave_story)]
            if isinstance(self.shown, SecondChance):
                controls += self.shown.controls()
            if self._is_telling and self._chapter and (onward := self._next_chapter):
                controls.append(control("Skip", "next", partial(self.turn_to, onward)))
            board = self.shown.board(bottom) if self.shown else board._replace(playable=False)
            board = board._replace(numbers=self._voice.notation)
            return usual._replace(
                title="Review", board=board, above=self._plate(), controls=controls
            )
        voice, ply = self._voice, self._subject
        if ply is not None and (fault := review.notes[ply].fault) and fault.allowed and fault.idea:
            step = explain(review.game.copy(ply), fault, voice)[1]
            arrows = [Arrow(move.path, "bad") for move in fault.line[1:2]]
            board = board._replace(marks=[Mark(at) for at in step.rings], arrows=arrows)
        cursor = self.viewer.cursor
        chances = graph(review, bottom, voice.names[bottom], cursor.ply, cursor.to_ply)
        board = board._replace(numbers=voice.notation)
        return usual._replace(title="Review", board=board, above=h("div.overview", chances))

    def _leave_story(self) -> None:
        if self._is_telling or self._awaits_story:
            self.all_moves()
        else:
            self.stepped()

    @property
    def _is_telling(self) -> bool:
        return bool(self.shown and self.telling) and self._chapter is not None

    @property
    def _next_chapter(self) -> int | None:
        onward = (self._chapter or 0) + 1
        return onward if self.telling and onward < len(self.telling.chapters) else None

    def _plate(self) -> Node:
        assert self.work
        title, count, ply = Title("Your coach"), "", self._subject
        if self.telling and self._is_telling:
            at, chapters = self._chapter or 0, self.telling.chapters
            title, count = chapters[at].title, f"{at + 1} of {len(chapters)}" * (len(chapters) > 1)
        elif self.shown and ply is not None:
            title = title_of(self.work.review, ply)
        subject, move = title
        line = h("small", h("span", move or COACH.name), h("span.whole", count))
        mood: Mood = "calm" if self.work.finished else "thinking"
        face = portrait(COACH.id, "pleased" if subject == WELL_PLAYED else mood)
        return h("div.coach-plate", face, h("span.words", line, h("strong", subject)))

    def body(self) -> Child:
        work = self.work
        if not work:
            return speech("No review.", self.refusal)
        match = work.match
        players = {
            side: seat_name(self.app, match, side)[0] for side in (match.bottom, match.bottom.other)
        }
        if self._awaits_story and not self._side:
            names = names_in(self.app, match)
            sides = [
                button(names[side], partial(self.choose_side, side), key=side) for side in Side
            ]
            asks = (
                "Which side were you?"
                if match.kind is Kind.IMPORTED
                else "Whose game shall we look at?"
            )
            return speech(asks, "", sides)
        if not work.finished:
            bar = progress_bar(round(work.progress, 2), 1, "Review")
            return speech("Reviewing the game…", (work.delay, bar))
        if self.telling and self._is_telling:
            return self._story(self.telling), self._contents(self.telling)
        if self.shown:
            return self.shown.card(onward_button("Back to the game", self.stepped))
        return self._verdict(work), scoreboard(work.review, players)

    def _story(self, telling: Telling) -> Child:
        assert self.shown
        if onward := self._next_chapter:
            invitation = telling.chapters[onward].invitation
            return self.shown.card(onward_button(invitation, partial(self.turn_to, onward)))
        return self.shown.card(telling.last_buttons(self.all_moves))

    def _contents(self, telling: Telling) -> Node:
        """For a large screen, which has room beside the board."""
        rows = (
            row(
                partial(self.turn_to, at),
                ": ".join(filter(None, chapter.title[::-1])),
                aria_current="step" if at == self._chapter else None,
            )
            for at, chapter in enumerate(telling.chapters)
        )
        return h("nav.rows.story-contents", rows, aria_label="The story of the game")

    def _verdict(self, work: MatchReview) -> Node:
        review, ply, voice = work.review, self._subject, self._voice
        errors = review.errors()
        onward = bool(errors) and button("Next error", partial(self.next_error, errors))
        if ply is None or not review.notes[ply].finding:
            buttons = button("The story", self.tell_again), onward
            if ply is not None:
                return speech("", remark(review, ply, voice), buttons)
            if self.viewer.cursor.ply:
                return speech("", "This move was not part of the game that I reviewed.", buttons)
            return speech("The start.", "Step through the game, or tap the graph.", buttons)
        note, whose = review.notes[ply], voice.whose(review.mover(ply))
        deciding = "deciding " * (ply == review.decisive(work.match.outcome))
        headline = note.grade and f"{whose[0].upper()}{whose[1:]} {deciding}{note.grade}."
        lines = (
            button("Why?", partial(self.show_why, ply)),
            note.fault
            and button("Better", partial(self.show_better, ply), aria_label="Better line"),
        )
        tone = note.grade or ("good" if ply in review.praised() else "")
        return speech(headline, remark(review, ply, voice), (lines, onward), tone)
