"""Whether the friend has the game open now, and the reactions that only then can pass."""

from checkers.app.correspondence.messages import Fields

BEAT_MILLISECONDS = 30_000
_MISSED_MILLISECONDS = 2 * BEAT_MILLISECONDS + 5000
REACTIONS = {
    "hello": "Hello!",
    "nice": "Nice move!",
    "oops": "Oops!",
    "thanks": "Thank you!",
    "game": "Good game!",
}
_VISITS_NAMED, _VISITS_REMEMBERED = 4, 100


class Presence:
    """Tells whether the friend has the game open.

    Each visit to the game has a random name, and sends numbered beats. The friend is here only if a
    new beat of theirs names this visit, which an old one cannot. A beat names several visits, or
    two devices of one friend would keep asking to be named.
    """

    def __init__(self, visit: str) -> None:
        self.visit = visit
        self._count = 0
        self._reaction = ""
        self._heard: dict[str, float] = {}
        self._until = 0

    def beat(self, reaction: str = "") -> None:
        self._count += 1
        self._reaction = reaction

    @property
    def text(self) -> str:
        named = ".".join(sorted([*self._heard][-_VISITS_NAMED:]))
        return f"visit={self.visit}&count={self._count}&to={named}&say={self._reaction}"

    @property
    def farewell(self) -> str:
        return f"visit={self.visit}&bye=1"

    def friend_is_here(self, now: int) -> bool:
        return now < self._until

    def hear(self, fields: Fields, now: int) -> str:
        """Take in the friend's beat. Returns their reaction, if it has one."""
        visit, count = fields.get("visit", "")[:16], fields.get("count", "")[:9]
        if "bye" in fields and visit in self._heard:
            self._until, self._heard[visit] = 0, float("inf")
        if not (visit.isalnum() and count.isdecimal()):
            return ""
        named = self.visit in fields.get("to", "")
        if visit not in self._heard or not named:
            self.beat()
        last = self._heard.pop(visit, -1)
        self._heard = dict([*self._heard.items(), (visit, last)][-_VISITS_REMEMBERED:])
        if not named or int(count) <= last:
            return ""
        self._heard[visit], self._until = int(count), now + _MISSED_MILLISECONDS
        return REACTIONS.get(fields.get("say", ""), "")
