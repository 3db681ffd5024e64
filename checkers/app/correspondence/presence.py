"""Whether the friend has the game open now, and the reactions that only then can pass."""

from checkers.app.correspondence.messages import Fields

BEAT_MILLISECONDS = 30_000
_MISSED_MILLISECONDS = 2 * BEAT_MILLISECONDS + 5000
REACTIONS = {
    "hello": "👋 Hello!",
    "nice": "👏 Nice move!",
    "oops": "🙈 Oops!",
    "thanks": "😊 Thank you!",
    "game": "🤝 Good game!",
}


class Presence:
    """Each visit to the game has a random name, and sends numbered beats.

    The friend is here only if a new beat of theirs names this visit, which an old one cannot.
    """

    def __init__(self, visit: str) -> None:
        self.visit = visit
        self._count = 0
        self._reaction = ""
        self._friend = ""
        self._heard = 0.0
        self._until = 0

    def beat(self, reaction: str = "") -> None:
        self._count += 1
        self._reaction = reaction

    @property
    def text(self) -> str:
        return f"visit={self.visit}&count={self._count}&to={self._friend}&say={self._reaction}"

    @property
    def farewell(self) -> str:
        return f"visit={self.visit}&bye=1"

    def friend_is_here(self, now: int) -> bool:
        return now < self._until

    def hear(self, fields: Fields, now: int) -> str:
        """Take in the friend's beat. Returns their reaction, if it has one."""
        visit, count = fields.get("visit", "")[:16], fields.get("count", "")[:9]
        if "bye" in fields and visit == self._friend:
            self._until, self._heard = 0, float("inf")
        if not (visit.isalnum() and count.isdecimal()):
            return ""
        if visit != self._friend or fields.get("to") != self.visit:
            self.beat()
        if visit != self._friend:
            self._friend, self._heard = visit, -1
        if fields.get("to") != self.visit or int(count) <= self._heard:
            return ""
        self._heard, self._until = int(count), now + _MISSED_MILLISECONDS
        return REACTIONS.get(fields.get("say", ""), "")
