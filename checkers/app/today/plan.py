"""Today's plan: a few short steps, chosen for this player."""

from datetime import date

from checkers.app.coaching.course import Course, lesson_for_today, read_course
from checkers.app.coaching.drills import drills_for_today, drills_tried
from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.core.settings import LAST_VISIT
from checkers.app.progress.openings import lines_for_today, read_missed, review_of, tried_today
from checkers.app.routes import learn, study
from checkers.app.saved.drills import DRILLS
from checkers.app.today.steps import PlanStep, opening_step, three_step
from checkers.app.ui.portraits import COACH, portrait
from checkers.app.ui.widgets import glyph, plural
from checkers.coach.course import LESSONS
from checkers.daily.history import Day


def read_plan(app: App, today: date, record: Day) -> Waiting[list[PlanStep]]:
    """Somebody who is still learning the rules starts with their lesson.

    Once the plan is finished, whatever else comes due waits for tomorrow.
    """
    course = yield from read_course(app)
    three, lesson = three_step(record), (yield from _lesson(app, course, today))
    practice = [(yield from _drills(app, today, record)), (yield from _lines(app))]
    learning_rules = course.level.stated == "new" and not course.level.knows_rules
    steps = [lesson, three, *practice] if learning_rules else [three, *practice, lesson]
    closed = app.saves[LAST_VISIT].plan_finished == today
    offered = (step for step in steps if step and (step.done or not closed))
    return [*offered, opening_step(today, record)]


def _drills(app: App, today: date, record: Day) -> Waiting[PlanStep | None]:
    """The opening is the last step, so a review of it adds none."""
    drills, icon = (yield from app.database.all(DRILLS)), glyph("replay")
    due, seen = drills_for_today(drills, today), app.saves[LAST_VISIT].drills_seen == today
    if not seen and any(not record.first or drills[key].found < record.first.began for key in due):
        note = f"{plural(len(due), 'position')} from your games"
        return PlanStep("Drills", note, icon, learn.Drill(visiting=True))
    tried = drills_tried(drills, today)
    note = f"{tried} tried" if tried else "Skipped"
    return PlanStep("Drills", note, icon, learn.Drills(), True) if tried or seen else None


def _lines(app: App) -> Waiting[PlanStep | None]:
    missed, icon = (yield from read_missed(app)), glyph("fork")
    if due := lines_for_today(app, missed):
        note = f"{plural(len(due), 'move')} that you missed"
        return PlanStep("Opening lines", note, icon, review_of(due[0]))
    tried = tried_today(app, missed)
    return (
        PlanStep("Opening lines", f"{tried} tried", icon, study.Openings(), True) if tried else None
    )


def _lesson(app: App, course: Course, today: date) -> Waiting[PlanStep | None]:
    learned = (
        LESSONS[key]
        for key, done in course.lessons.items()
        if key in LESSONS and app.clock.local_time(done.when).date() == today
    )
    finished = next(learned, None)
    if not (lesson := finished or (yield from lesson_for_today(app))):
        return None
    route = learn.Lesson(lesson.key, visiting=True)
    unknown = course.level.needs_asking
    note = "Picked for you" if unknown else lesson.title
    return PlanStep("A lesson", note, portrait(COACH.id), route, finished is not None, unknown)
