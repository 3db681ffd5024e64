"""The coach tells a game's story a page at a time: what decided it, the moments, and a habit."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from checkers.app.coaching.reviewing import MatchReview
from checkers.app.coaching.second_chance import SecondChance, Slip
from checkers.app.core.settings import SETTINGS
from checkers.app.exercises.stepper import Stepper, onward_button
from checkers.app.routes import learn
from checkers.app.ui.layers import link
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import button, switch
from checkers.app.viewer.viewer import Viewer
from checkers.coach.course import lesson_on
from checkers.coach.explaining import Step, explain, explain_line
from checkers.coach.ideas import Idea
from checkers.coach.moments import IMPROVER
from checkers.coach.review import Review
from checkers.coach.story import Episode, habit, move_number, praise, tell
from checkers.coach.voice import Voice
from checkers.rules import AMERICAN, Side

WELL_PLAYED = "Well played"


class Title(NamedTuple):
    subject: str
    move: str = ""


class Chapter(NamedTuple):
    """One page of the story, about `ply`. `invitation` leads to it, and `open` makes it."""

    title: Title
    ply: int | None
    invitation: str
    open: Callable[[], Stepper | SecondChance]


def second_chance(viewer: Viewer, review: Review, ply: int, voice: Voice) -> SecondChance:
    note = review.notes[ply]
    assert note.fault
    slip = Slip(review.game.copy(ply), review.game.moves[ply], note.better[0], note.fault)
    return SecondChance(viewer.app, viewer, slip, voice, shown_first=True)


def title_of(review: Review, ply: int) -> Title:
    finding = review.notes[ply].finding
    what = finding.idea.label if finding and finding.idea else "A weaker position"
    return Title(
        what if review.notes[ply].fault else WELL_PLAYED, f"Move {move_number(review, ply)}"
    )


class Telling:
    """The story of a finished review for one `side`, as `chapters`."""

    def __init__(self, viewer: Viewer, work: MatchReview, side: Side, voice: Voice) -> None:
        self._app, self._work, self._voice = viewer.app, work, voice
        review = self._review = work.review
        story = self.story = tell(review, side, work.rating, work.match.outcome, voice)
        self.chapters = [Chapter(Title("How it went"), story.focus, "", self._opening)]
        if story.fall:
            opener = partial(self._fall, story.fall)
            self.chapters.append(Chapter(Title("What happened"), story.focus, "Show me", opener))
        for ply in story.moments:
            invitation = "Show me" if ply == story.focus else "What to work on"
            invitation = "Next moment" if ply != story.moments[0] else invitation
            chance = partial(second_chance, viewer, review, ply, voice)
            self.chapters.append(Chapter(title_of(review, ply), ply, invitation, chance))
        if (good := story.good) is not None:
            opener = partial(self._praise, good)
            self.chapters.append(Chapter(title_of(review, good), good, "See a good move", opener))
        if story.lesson:
            opener = partial(self._habit, story.lesson)
            self.chapters.append(Chapter(Title("For next time"), None, "For next time", opener))

    def last_button(self, all_moves: Action) -> Node:
        """The way on from the last chapter."""
        if idea := self._idea():
            return onward_button("Practice it", link(self._app, learn.Puzzles(idea, visiting=True)))
        return onward_button("See every move", all_moves)

    def last_words(self) -> Child:
        """Under the last chapter: the idea's lesson, and for a beginner the coach's warnings."""
        app, idea = self._app, self._idea()
        lesson = idea and link(app, learn.Lesson(lesson_on(idea).key, visiting=True))
        offer = self._work.rating < IMPROVER and self._work.match.you and self.story.moments
        return h(
            "div.last-words",
            idea and lesson and button(f"Lesson: {idea.label}", lesson, icon="book", kind="quiet"),
            bool(offer)
            and switch("Warn me before I lose a piece", app.settings.warnings, self._warn),
        )

    def _warn(self, on: bool) -> None:
        self._app.saves[SETTINGS] = self._app.settings._replace(warnings=on)

    def _idea(self) -> Idea | None:
        """The lessons and the puzzles are American."""
        lesson, american = self.story.lesson, self._review.game.rules == AMERICAN
        return lesson.finding.idea if lesson and american else None

    def _fall(self, fall: Episode) -> Stepper:
        game = self._review.game.copy(fall.ply + 1)
        return Stepper(self._app, explain_line(game, fall.finding.line[1:], self._voice))

    def _opening(self) -> Stepper:
        game, ply = self._review.game, self.story.focus
        if ply is None:
            return Stepper(self._app, [Step(game, self.story.opening)])
        step = Step(game.copy(ply), self.story.opening, game.moves[ply], (), "bad")
        return Stepper(self._app, [step])

    def _praise(self, ply: int) -> Stepper:
        finding = self._review.notes[ply].finding
        assert finding
        steps = explain(self._review.game.copy(ply), finding, self._voice)
        sentence = praise(self._review, ply, self._voice)
        steps[0] = steps[0]._replace(sentence=sentence)
        return Stepper(self._app, steps, "Nice!")

    def _habit(self, lesson: Episode) -> Stepper:
        game, (ply, fault) = self._review.game, lesson
        step = explain(game.copy(ply), fault, self._voice)[fault.allowed]
        step = step._replace(sentence=habit(game.positions[ply], fault), tone="hint")
        return Stepper(self._app, [step], "One habit to keep:")
