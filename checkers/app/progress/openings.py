"""How the opening trainer has gone: the missed lines that are due, and how well each is known."""

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.progress.days import keep_streak
from checkers.app.routes.study import Training
from checkers.app.saved.studies import (
    ID_PREFIX,
    MISSED_LINES,
    STUDIES,
    TRAINED,
    MissedLine,
    Trained,
)
from checkers.coach import spacing

RECENT_LINES = 3
_MOST_IN_A_PLAN = 5


def read_missed(app: App) -> Waiting[dict[str, MissedLine]]:
    """By `MissedLine.key`. One that is stored under its bare position is moved to that.

    Those of a deleted study are left out, but kept in case it is brought back.
    """
    stored = yield from app.database.all(MISSED_LINES)
    missed = {key: line for key, line in stored.items() if key == line.key}
    for key, line in stored.items():
        if key != line.key:
            missed[line.key] = missed.get(line.key, line).merged(line)
            app.database.put(MISSED_LINES, line.key, missed[line.key])
            if key not in missed:
                app.database.put(MISSED_LINES, key, None)
    openings = {line.opening for line in missed.values() if line.opening.startswith(ID_PREFIX)}
    studies = yield from app.database.get_texts([STUDIES.prefix + each for each in openings])
    gone = {each for each in openings if not studies.get(STUDIES.prefix + each)}
    return {key: line for key, line in missed.items() if line.opening not in gone}


def due_among(app: App, missed: dict[str, MissedLine]) -> list[MissedLine]:
    cards = {key: line.card for key, line in missed.items()}
    return [missed[key] for key in spacing.due(cards, app.clock.today.toordinal())]


def tried_today(app: App, missed: dict[str, MissedLine]) -> int:
    return sum(line.card.tried == app.clock.today.toordinal() for line in missed.values())


def lines_for_today(app: App, missed: dict[str, MissedLine]) -> list[MissedLine]:
    """As many of those that are due as still fit in the day's plan."""
    return due_among(app, missed)[: max(0, _MOST_IN_A_PLAN - tried_today(app, missed))]


def due_lines(app: App) -> Waiting[list[MissedLine]]:
    """Today's, the longest overdue first."""
    return due_among(app, (yield from read_missed(app)))


def review_of(line: MissedLine) -> Training:
    """Asks for that line, then for the others that are due, and at the end leads back."""
    return Training(line.opening, line.side, line.moves, review=True)


def count_line(app: App, opening: str, before: Trained, *, clean: bool) -> Trained:
    """A line was played to its end. `opening` is as `Training` has it."""
    after = Trained(before.lines + 1, (*before.recent, clean)[-RECENT_LINES:])
    app.database.put(TRAINED, opening, after)
    keep_streak(app)
    return after


def knowledge_words(trained: Trained) -> str:
    clean, count = sum(trained.recent), len(trained.recent)
    if count > 1:
        return f"{clean} of your last {count} lines had no miss."
    return f"Your one line had {'no' if clean else 'a'} miss." if count else "Not trained yet."
