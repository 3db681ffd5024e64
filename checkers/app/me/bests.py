"""Personal bests. One that the player has not set yet is left out."""

from itertools import groupby

from checkers.app.progress.career import Career
from checkers.app.ui.widgets import plural
from checkers.engine.opponents.roster import OPPONENTS


def personal_bests(
    career: Career, longest_daily_streak: int, longest_puzzle_streak: int
) -> dict[str, str]:
    bests = {}
    if beaten := career.strongest_beaten:
        bests["Strongest opponent beaten"] = beaten.name
    if settled := [rating.points for rating in career.history if not rating.provisional]:
        bests["Highest rating"] = str(max(settled))
    # Format 1 kept no dates, so its results cannot be put in order.
    dated = [result for result in career.results.values() if result.ended]
    if wins := [each for each in dated if each.result == "win" and each.rating is not None]:
        quickest = min(wins, key=lambda each: each.moves)
        name = OPPONENTS[quickest.opponent].name
        bests["Quickest rated win"] = f"{plural(quickest.moves, 'move')}, against {name}"
    runs = groupby(each.result for each in dated)
    if (run := max((len(list(games)) for result, games in runs if result == "win"), default=0)) > 1:
        bests["Most wins in a row"] = str(run)
    if longest_daily_streak > 1:
        bests["Longest daily streak"] = plural(longest_daily_streak, "day")
    if longest_puzzle_streak > 1:
        bests["Longest puzzle streak"] = str(longest_puzzle_streak)
    return bests
