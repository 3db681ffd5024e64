"""What a finished game earned."""

from checkers.app.core.app import App
from checkers.app.games.match import MOST_CROWNS, Kind, Match
from checkers.app.games.naming import match_score, opponent_in
from checkers.app.progress.career import Career
from checkers.app.progress.crowns import crowns
from checkers.app.progress.scoring import counts, scorecard_of
from checkers.app.ui.tree import Child, h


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
    return "Second try, so no result changes" if match.kind is Kind.RETRY else "Just practice"


def _rating(match: Match, career: Career) -> Child:
    if not (around := career.rating_around(match.id)):
        return None
    before, after = around
    change = after.points - before.points
    signed = f"{change:+}".replace("-", "−")
    tone = "win" if change >= 0 else None
    return "Rating ", h("strong", str(after.points)), " ", h("span.badge", signed, class_=tone)
