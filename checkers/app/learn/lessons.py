"""Playing a lesson on the board."""

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.exercises.runner import Runner
from checkers.app.exercises.stepper import onward_button
from checkers.app.learn.lesson_exercise import LessonExercise
from checkers.app.routes import learn, play
from checkers.app.saved.learning import LESSONS_DONE, LessonDone
from checkers.app.ui.layers import BoardScreen, Layout, link
from checkers.app.ui.speech import speech
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import button, control, disc
from checkers.coach.course import CHAPTERS, LESSONS, chapter_of, next_lesson
from checkers.coach.lessons import PUPIL, Lesson
from checkers.rules import Move

_CHEERS = ("Well done!", "Good!", "You got it!")


class LessonScreen(BoardScreen[learn.Lesson]):
    opened = False

    def load(self) -> Waiting[None]:
        self.done = set((yield from self.app.database.all(LESSONS_DONE)))
        if self.opened:
            self.runner.resume()
            return
        key, step = self.route.key, self.route.step
        lesson = LESSONS.get(key) if key else next_lesson(self.done) or CHAPTERS[0].lessons[0]
        if lesson is None or step not in range(len(lesson.exercises)):
            raise RefusalError("The course has no such lesson.")
        self._begin(lesson, step)

    def _begin(self, lesson: Lesson, step: int = 0) -> None:
        self.route, self.lesson, self.opened = learn.Lesson(lesson.key, step), lesson, True
        exercise = LessonExercise(self.app, lesson.exercises[step])
        self.runner = Runner(self, exercise, on_done=self._keep)

    @property
    def solved(self) -> bool:
        return bool(self.runner.closing and self.runner.closing.solved)

    @property
    def finished(self) -> bool:
        return self.solved and self.route.step + 1 == len(self.lesson.exercises)

    def play(self, move: Move) -> None:
        self.runner.play(move)

    def _keep(self) -> None:
        if self.finished:
            self.done.add(self.lesson.key)
            self.app.database.put(LESSONS_DONE, self.lesson.key, LessonDone(self.app.clock.now))

    def restart(self) -> None:
        self._begin(self.lesson, self.route.step)

    def layout(self) -> Layout:
        runner, chapter = self.runner, learn.Chapter(chapter_of(self.lesson).key)
        card = runner.card(onward_button("Try again", self.restart))
        if runner.closing and self.solved:
            card = speech(self._cheer(), runner.closing.text, self._buttons(), "good")
        return Layout(
            self.lesson.title,
            runner.board(),
            above=self._heading(),
            panel=card,
            controls=(
                runner.hint_control(),
                control("Restart", "replay", self.restart, disabled=not runner.right.moves),
                control("Lessons", "book", link(self.app, chapter)),
            ),
            study=True,
        )

    def _heading(self) -> Node:
        chapter, step, steps = chapter_of(self.lesson), self.route.step, len(self.lesson.exercises)
        done = step + 1 if self.solved else step
        pips = [
            h("span", class_="done" if each < done else "now" if each == step else "")
            for each in range(steps)
        ]
        place = f"Lesson {chapter.lessons.index(self.lesson) + 1} of {len(chapter.lessons)}"
        return h(
            "div.plate.lesson-plate",
            disc(PUPIL),
            h("span.who", h("strong", chapter.title), h("small", place)),
            h("span.pips", pips, role="img", aria_label=f"Part {step + 1} of {steps}"),
        )

    def _cheer(self) -> str:
        if not self.finished:
            return _CHEERS[self.route.step % len(_CHEERS)]
        if self.done >= LESSONS.keys():
            return "You finished the course!"
        chapter = chapter_of(self.lesson)
        if any(lesson.key not in self.done for lesson in chapter.lessons):
            return "Lesson done!"
        return "You know the rules!" if chapter is CHAPTERS[0] else "Chapter done!"

    def _buttons(self) -> Child:
        app, lesson = self.app, self.lesson
        choices: list[tuple[str, Action]] = []
        if not self.finished:
            choices.append(("Next", lambda: self._begin(lesson, self.route.step + 1)))
        else:
            if lesson is CHAPTERS[0].lessons[-1]:
                choices.append(("Play a game", link(app, play.Play())))
            if coming := next_lesson(self.done, lesson):
                choices.append(("Next lesson", lambda: self._begin(coming)))
            if lesson.idea or not choices:
                choices.append(("Practice", link(app, learn.Puzzles(lesson.idea or "mixed"))))
        first, *others = choices
        onward = button(*first, kind="primary", autofocus=True, data_once=True)
        return onward, [button(*each) for each in others]
