"""How the daily's screens name openings and results."""

from datetime import date

from checkers.app.ui.dates import short_date
from checkers.app.ui.portraits import DAILY_OPPONENT
from checkers.app.ui.widgets import plural
from checkers.daily.benchmarks import Benchmark
from checkers.daily.history import Friend, Three
from checkers.daily.schedule import challenge_on
from checkers.daily.scoring import TryResult
from checkers.rules import Result
from checkers.rules.openings import opening_name


def opening_title(day: date) -> str:
    moves = challenge_on(day).opening
    return opening_name(moves) or " ".join(moves)


def shots_title(day: date, today: date) -> str:
    return "Today’s three" if day == today else f"{short_date(day)}’s three"


def kind_of_try(practice: bool) -> str:
    return "Practice" if practice else "First try"


def in_short(result: TryResult) -> str:
    return {
        Result.WIN: f"Won in {result.score}",
        Result.DRAW: "Drew",
        Result.LOSS: f"Lost, took {result.score}",
    }[result.ending]


def headline(result: TryResult) -> str:
    name = DAILY_OPPONENT.name
    return {
        Result.WIN: f"You won in {result.score} moves",
        Result.DRAW: f"You drew with {name}",
        Result.LOSS: f"{name} won this one",
    }[result.ending]


def comparison(result: TryResult, benchmark: Benchmark) -> str:
    """How a result stands among the computer players who had the same challenge."""
    field = f"{len(benchmark.field)} computer players"
    pieces = plural(result.score, "piece") if result.score else "no pieces"
    took = f"You took {pieces}" if result.ending is Result.LOSS else ""
    if not (worse := benchmark.placing(result).worse):
        lost = sum(each.ending is Result.LOSS for each in benchmark.field)
        return f"{took}, and {lost} of {field} lost too." if took else ""
    beaten = "all" if worse == len(benchmark.field) else f"{worse} of"
    return f"{f'{took}, which' if took else 'That'} is better than {beaten} {field}."


def against_par(result: TryResult, par: int) -> str:
    if result.ending is not Result.WIN:
        return f"Any win earns a medal. Par, the expert’s mark, is {par} moves."
    if result.score > par:
        return f"Par, the expert’s mark, is {par} moves."
    if result.score == par:
        return "You matched par, the best known win!"
    return f"Congratulations! You beat the best known win by {plural(par - result.score, 'move')}."


def friend_name(friend: Friend | Three) -> str:
    return friend.name or "A friend"


def time_left(milliseconds: int) -> str:
    hours, minutes = divmod(-(-milliseconds // 60_000), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
