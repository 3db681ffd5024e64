"""What a finished game earned, and whom to play next."""

from checkers.app.core.app import App
from checkers.app.games.match import MOST_CROWNS, Kind, Match
from checkers.app.games.naming import match_score, opponent_in
from checkers.app.progress.career import Career
from checkers.app.progress.crowns import crowns
from checkers.app.progress.scoring import counts, scorecard_of
from checkers.app.ui.tree import Child, h
from checkers.engine.opponents.roster import Opponent

# After this many losses and no win, an easier opponent is offered.
_LOSSES_BEFORE_STEPPING_DOWN = 2


def reward(app: App, match: Match, career: Career | None) -> Child:
    """`career` is None until it has been read."""
    score = match_score(app, match)
    if not (scorecard := scorecard_of(match)):
        note = score or practice_note(match)
        return bool(note) and h("p.muted", note)
    scorecard = career.results.get(match.id, scorecard) if career else scorecard
    earned = scorecard.crowns if match.result == "win" else 0
    worth: Child = "Not rated"
    if scorecard.rating is not None:
        worth = _rating(match, career) if career else None
    elif 0 < earned < MOST_CROWNS:
        worth = "Win with no help for all three"
    return h("p.reward", earned > 0 and crowns(earned), h("span", worth)), score and h("p", score)


def practice_note(match: Match) -> str:
    """Why a game against the computer is not on the record, if it is not."""
    if not opponent_in(match.opponent) or counts(match):
        return ""
    return "Second try. Your first result stands." if match.kind is Kind.RETRY else "Just practice"


def suggested_opponent(match: Match, career: Career | None) -> Opponent | None:
    """Whom to play next, if not the same opponent again."""
    opponent = opponent_in(match.opponent)
    if not (opponent and career and counts(match)):
        return None
    if match.result == "win":
        following = career.next_opponent()
        return None if following is opponent else following
    tally = career.tally(opponent)
    if match.result == "loss" and not tally.won and tally.lost >= _LOSSES_BEFORE_STEPPING_DOWN:
        return opponent.below
    return None


def _rating(match: Match, career: Career) -> Child:
    if not (around := career.rating_around(match.id)):
        return None
    before, after = around
    change = after.points - before.points
    signed = f"{change:+}".replace("-", "−")
    tone = "win" if change >= 0 else None
    return "Rating ", h("strong", str(after.points)), " ", h("span.badge", signed, class_=tone)
