"""The one text that shares a day: the opening's result, the three shots and the streak."""

from datetime import date

from checkers.app.core.app import App
from checkers.app.today import words
from checkers.app.today.games import medal_for
from checkers.app.ui.dates import full_date
from checkers.daily.benchmarks import Medal
from checkers.daily.history import Day, Try
from checkers.daily.links import fragment_for

_MEDALS = {Medal.GOLD: "🥇 ", Medal.SILVER: "🥈 ", Medal.BRONZE: "🥉 ", None: ""}


def share_text(app: App, day: date, record: Day, played: Try | None, streak: int) -> str:
    """No spoiler: the moves in the link are coded, and stay hidden until a friend has played."""
    name = app.settings.name
    lines = [f"{f'{name}’s checkers' if name else 'Checkers'}, {full_date(day)}"]
    fragment = "#" + fragment_for(day, name, played, record.shots)
    if played and played.result:
        medal = _MEDALS[medal_for(day, played.result)]
        lines.append(f"{medal}{words.kind_of_try(played.practice)}: {str(played.result).lower()}")
    if record.shots_done:
        lines.append("".join("🟩" if solved else "⬜" for solved in record.shots) + " Three shots")
    if streak > 1 and day == app.clock.today:
        lines.append(f"🔥 {streak} days")
    return "\n".join([*lines, f"Your turn: {app.device.address}{fragment}"])
