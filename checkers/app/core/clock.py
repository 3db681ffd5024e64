"""The time as the page has it."""

from datetime import date, datetime, timedelta

DAY = 86_400_000


class Clock:
    """The player's time. Moments are milliseconds since 1970; `utc_offset` is minutes east."""

    def __init__(self) -> None:
        self.now = 0
        self.utc_offset = 0
        self.midnight = 0

    def local_time(self, moment: int | None = None) -> datetime:
        """The player's wall clock, now or at a stored `moment`."""
        since_1970 = timedelta(milliseconds=self.now if moment is None else moment)
        return datetime(1970, 1, 1) + since_1970 + timedelta(minutes=self.utc_offset)

    @property
    def today(self) -> date:
        return self.local_time().date()

    @property
    def until_midnight(self) -> int:
        """Milliseconds to the next local day. The page's `midnight` allows for a clock change."""
        if self.midnight > self.now:
            return self.midnight - self.now
        return DAY - (self.now + self.utc_offset * 60_000) % DAY
