"""A lesson on the board: the coach's example, and then its exercises."""

from functools import partial

from checkers.app.coaching.course import read_course
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.routes import Route
from checkers.app.core.tasks import Pause, Task
from checkers.app.exercises.runner import Runner
from checkers.app.exercises.stepper import Stepper, onward_button
from checkers.app.game_screen.starting import challenge
from checkers.app.learn.coach_card import coach_says
from checkers.app.learn.lesson_exercise import LessonExercise
from checkers.app.progress.days import keep_streak
from checkers.app.progress.level import state_level
from checkers.app.routes import learn
from checkers.app.saved.learning import LESSONS_DONE, LessonDone
from checkers.app.ui.layers import BoardScreen, Layout, link
from checkers.app.ui.speech import speech
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button, control, name_plate
from checkers.coach.course import LESSONS, chapter_of
from checkers.coach.course.rules import RULES
from checkers.coach.lessons import PUPIL, Lesson, PlayedOut
from checkers.rules import Game, Move

_CHEERS = ("Well done!", "Good!", "You got it!")
_STUCK = Pause(15_000)


class LessonScreen(BoardScreen[learn.Lesson]):
    """Teaches a lesson. While there is an `example`, it is shown in place of the exercise."""

    opened = False
    example: Stepper | None = None

    def load(self) -> Waiting[None]:
        self.course = yield from read_course(self.app)
        key, step = self.route.key, self.route.step
        if self.opened:
            if not self.example:
                self.runner.resume()
            return
        lesson = LESSONS.get(key) if key else self.course.next_lesson() or RULES.lessons[0]
        if lesson is None or step not in range(len(lesson.exercises)):
            raise RefusalError("The course has no such lesson.")
        if not key and self.course.level.needs_asking:
            # Whoever asks to learn from the start has answered the question.
            state_level(self.app, "new")
        self.opened = True
        self._begin(lesson, step)

    def _begin(self, lesson: Lesson, step: int = 0) -> None:
        self.lesson, self.chapter = lesson, chapter_of(lesson)
        self.route = self.route.but(key=lesson.key, step=step)
        if step:
            self.ask(step)
        else:
            self.show_example()

    def show_example(self) -> None:
        self.tasks.clear()
        other = self.app.settings.names[PUPIL.other]
        steps = [step for scene in self.lesson.example for step in scene.steps(other)]
        self.example = Stepper(self.app, steps)

    def ask(self, step: int) -> None:
        self.route, self.example = self.route.but(step=step), None
        exercise = LessonExercise(self.app, self.lesson.exercises[step], self.chapter is RULES)
        self.runner = Runner(self, exercise, on_done=self._keep, on_question=self._watch)

    def route_to_resume(self) -> Route | None:
        """The way back from a visit would be lost, so the next starts where this one came from."""
        return None if self.route.visiting else self.route

    def play(self, move: Move) -> None:
        self.stop()
        self.runner.play(move)

    def _watch(self, _: Game) -> None:
        if self.chapter is RULES:
            self.start(self._point_if_stuck())

    def _point_if_stuck(self) -> Task:
        """A child who cannot read the question, or the word Hint, is shown the move in time."""
        yield _STUCK
        self.runner.show_move()

    @property
    def solved(self) -> bool:
        return not self.example and bool(self.runner.closing and self.runner.closing.solved)

    @property
    def finished(self) -> bool:
        return self.solved and self.route.step + 1 == len(self.lesson.exercises)

    def _keep(self) -> None:
        if self.finished:
            done = LessonDone(self.app.clock.now)
            self.app.database.put(LESSONS_DONE, self.lesson.key, done)
            keep_streak(self.app)

    def layout(self) -> Layout:
        ask = partial(self.ask, self.route.step)
        if example := self.example:
            board = example.board(PUPIL)
            card = example.card(onward_button("Your turn", ask, "play"))
            controls: Child = control("Skip", "last", ask)
        else:
            runner = self.runner
            board = runner.board()
            card = runner.card(onward_button("Try again", ask, "replay"))
            if runner.closing and self.solved:
                card = speech(self._cheer(), runner.closing.text, self._buttons(), "good")
            long = isinstance(self.lesson.exercises[self.route.step], PlayedOut)
            controls = (
                runner.hint_control(),
                long and control("Restart", "replay", ask, disabled=not runner.right.moves),
                control("Example", "book", self.show_example),
            )
        panel = coach_says(card, None if example else self.runner)
        return Layout(
            self.lesson.title, board, self._heading(), panel=panel, controls=controls, study=True
        )

    def _heading(self) -> Node:
        """The first pip is the example's."""
        parts = len(self.lesson.exercises) + 1
        now = 0 if self.example else self.route.step + 1
        pips = [
            h("span", class_="done" if each < now + self.solved else "now" if each == now else "")
            for each in range(parts)
        ]
        lessons = self.chapter.lessons
        place = f"Lesson {lessons.index(self.lesson) + 1} of {len(lessons)}"
        title = "Watch" if self.example else "Your turn"
        steps = h("span.pips", pips, role="img", aria_label=f"Part {now + 1} of {parts}")
        return name_plate(None, title, place, steps, kind="lesson-plate")

    def _cheer(self) -> str:
        if not self.finished:
            return _CHEERS[self.route.step % len(_CHEERS)]
        return "You know the rules!" if self.lesson is RULES.lessons[-1] else "Lesson done!"

    def _buttons(self) -> Child:
        app, lesson, chapter = self.app, self.lesson, self.chapter
        if not self.finished:
            return onward_button("Next", partial(self.ask, self.route.step + 1), "next")
        if self.route.visiting:
            return onward_button("Done", app.navigator.back, "check")
        other = lesson.idea and button("Practice", link(app, learn.Puzzles(lesson.idea)))
        if later := chapter.lessons[chapter.lessons.index(lesson) + 1 :]:
            return other, onward_button("Next lesson", partial(self._begin, later[0]), "next")
        test = partial(app.navigator.replace, learn.ChapterTest(chapter.key))
        if chapter is RULES:
            # The test has no pointing hand, so it must not stand between a child and a game.
            opponent = self.course.opponent_after(chapter)
            play = onward_button(f"Play {opponent.name}", partial(challenge, app, opponent.id))
            return button("Take the test", test), play
        return other, onward_button("Take the test", test, "trophy")
