"""What Me shows of lessons and puzzles."""

from checkers.app.core.app import App
from checkers.app.progress.learning import Progress
from checkers.app.routes import learn
from checkers.app.ui.layers import link
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import card, glyph, progress_bar, section
from checkers.coach.course import LESSONS


def learning(app: App, progress: Progress) -> Node:
    return section("Learning", _lessons(app, progress), _puzzles(app, progress))


def _lessons(app: App, progress: Progress) -> Node:
    done, total = len(progress.lessons & LESSONS.keys()), len(LESSONS)
    note: Child = "From the rules to the endings"
    if done:
        note = h("span.count", progress_bar(done, total, "Lessons finished"), f"{done} of {total}")
    return card("Lessons", note, glyph("book"), link(app, learn.Learn()))


def _puzzles(app: App, progress: Progress) -> Node:
    facts = [f"{progress.puzzles_solved:,} solved"] if progress.puzzles_solved else []
    if rating := progress.shown_rating:
        facts.append(f"Puzzle rating {rating}")
    note = " · ".join(facts) or "Solve a few to get a puzzle rating"
    return card("Puzzles", note, glyph("target"), link(app, learn.Puzzles()))
