"""The coach tells a game's story a page at a time: what decided it, the moments, and a habit."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from checkers.app.coaching.reviewing import MatchReview
from checkers.app.coaching.second_chance import SecondChance, Slip
from checkers.app.exercises.stepper import Stepper, onward_button
from checkers.app.routes import learn
from checkers.app.ui.layers import link
from checkers.app.ui.tree import Action, Child
from checkers.app.ui.widgets import button
from checkers.app.viewer.viewer import Viewer
from checkers.coach.course import lesson_on
from checkers.coach.explaining import Step, explain
from checkers.coach.falls import Fall, explain_fall
from checkers.coach.findings import Finding
from checkers.coach.habits import habit
from checkers.coach.ideas import Idea
from checkers.coach.review import Review
from checkers.coach.story import praise, tell
from checkers.coach.voice import Voice
from checkers.coach.wording import heading
from checkers.rules import AMERICAN, Side

WELL_PLAYED = "Well played"


class Title(NamedTuple):
    subject: str
    move: str = ""


class StoryChapter(NamedTuple):
    """One page of the story, about `ply`. `invitation` leads to it, and `open` makes it."""

    title: Title
    ply: int | None
    invitation: str
    open: Callable[[], Stepper | SecondChance]


def second_chance(viewer: Viewer, review: Review, ply: int, voice: Voice) -> SecondChance:
    note = review.notes[ply]
    assert note.fault
    slip = Slip(review.game.copy(ply), review.game.moves[ply], note.better, note.fault)
    return SecondChance(viewer.app, viewer, slip, voice, shown_first=True)


def title_of(review: Review, ply: int) -> Title:
    fault = review.notes[ply].fault
    what = heading(review.game.positions[ply], fault) if fault else WELL_PLAYED
    return Title(what, f"Move {review.move_number(ply)}")


class Telling:
    """The story of a finished review for one `side`, as `chapters`."""

    def __init__(self, viewer: Viewer, work: MatchReview, side: Side, voice: Voice) -> None:
        self._app, self._voice = viewer.app, voice
        review = self._review = work.review
        story = self.story = tell(review, side, work.rating, work.match.outcome, voice)
        self.chapters = [StoryChapter(Title("How it went"), story.focus, "", self._opening)]
        if (fall := story.fall) and fall.ply == story.focus:
            title = title_of(review, fall.ply)._replace(subject="Where it turned")
            self.chapters.append(
                StoryChapter(title, fall.ply, "Show me", partial(self._fall, fall))
            )
        for ply in story.moments:
            title, invitation = title_of(review, ply), "Next moment"
            if len(self.chapters) == 1:
                invitation = "Show me" if ply == story.focus else "What to work on"
            elif ply < (self.chapters[1].ply or 0):
                title = title._replace(move=f"Earlier, move {review.move_number(ply)}")
                invitation = "An earlier slip"
            chance = partial(second_chance, viewer, review, ply, voice)
            self.chapters.append(StoryChapter(title, ply, invitation, chance))
        if fall and fall.ply != story.focus:
            title = Title("Where it began", f"Earlier, move {review.move_number(fall.ply)}")
            opener = partial(self._fall, fall)
            self.chapters.append(StoryChapter(title, fall.ply, "Where it began", opener))
        if (good := story.good) is not None:
            opener = partial(self._praise, good)
            self.chapters.append(
                StoryChapter(title_of(review, good), good, "See a good move", opener)
            )
        if story.lesson:
            opener = partial(self._habit, *story.lesson)
            self.chapters.append(
                StoryChapter(Title("A habit to keep"), None, "For next time", opener)
            )

    def last_buttons(self, all_moves: Action) -> Child:
        """The ways on from the last chapter."""
        if not (idea := self._idea()):
            return onward_button("See every move", all_moves)
        lesson = link(self._app, learn.Lesson(lesson_on(idea).key, visiting=True))
        puzzles = link(self._app, learn.Puzzles(idea, visiting=True))
        return button("Lesson", lesson, icon="book"), onward_button("Practice it", puzzles)

    def _idea(self) -> Idea | None:
        """The lessons and the puzzles are American."""
        lesson, american = self.story.lesson, self._review.game.rules == AMERICAN
        return lesson[1].idea if lesson and american else None

    def _fall(self, fall: Fall) -> Stepper:
        return Stepper(self._app, explain_fall(self._review, fall, self._voice))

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

    def _habit(self, ply: int, fault: Finding) -> Stepper:
        return Stepper(self._app, [habit(self._review.game.copy(ply), fault)])
