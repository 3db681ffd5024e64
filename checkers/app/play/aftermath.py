"""What the ending says of a game: a remark, the record, the rating and a ballot's match score."""

from checkers.app.core.app import App
from checkers.app.core.settings import HouseRules
from checkers.app.games.match import POINTS, Match
from checkers.app.games.naming import opponent_in, seat_name
from checkers.app.progress.career import Career, counts, help_taken
from checkers.app.progress.crowns import rating_words
from checkers.app.ui.portraits import portrait
from checkers.app.ui.tree import Child, h
from checkers.engine.opponents.remarks import parting_remark
from checkers.engine.opponents.roster import Opponent

# After this many losses and no win, an easier opponent is offered.
_LOSSES_BEFORE_STEPPING_DOWN = 3


def summary(app: App, match: Match, career: Career | None) -> Child:
    """`career` is None until it has been read."""
    opponent = opponent_in(match.opponent)
    score = _match_score(app, match)
    if not opponent:
        return bool(score) and h("p.muted", score)
    if not counts(match):
        return h("p.muted", "This was practice, so it doesn’t count.")
    record = f"Against {opponent.name}: {career.tally(opponent)}" if career else ""
    return h("div.aftermath", h("p", _rating(match, career)), h("p.muted", score or record))


def parting(app: App, match: Match) -> Child:
    """The opponent's last word. It is not on its plate, which a phone hides for the ending."""
    opponent = opponent_in(match.opponent)
    if not (opponent and match.outcome and match.you and app.settings.remarks):
        return None
    said = parting_remark(opponent.id, match.outcome, match.you)
    return h("p.parting", portrait(opponent.id), h("q.remark", said))


def suggested_opponent(match: Match, career: Career | None) -> Opponent | None:
    """Whom to play next, if not the same opponent again."""
    opponent = opponent_in(match.opponent)
    if not (opponent and counts(match)):
        return None
    if match.result == "win":
        return opponent.above
    if match.result == "loss" and career:
        tally = career.tally(opponent)
        if not tally.won and tally.lost >= _LOSSES_BEFORE_STEPPING_DOWN:
            return opponent.below
    return None


def _rating(match: Match, career: Career | None) -> Child:
    if match.house_rules != HouseRules():
        return "Unrated: house rules"
    if helped := help_taken(match, match.result):
        return f"Unrated: you used {' and '.join(helped)}"
    if not (career and (around := career.rating_around(match.id))):
        return None
    before, after = around
    change = after.points - before.points
    signed = f"{change:+}".replace("-", "−")
    tone = "win" if change >= 0 else "loss"
    return "Rating ", h("strong", rating_words(after)), " ", h("span.badge", signed, class_=tone)


def _match_score(app: App, match: Match) -> str:
    if not (match.first_half and match.result):
        return ""
    ours = POINTS[match.first_half] + POINTS[match.result]
    bottom, top = (seat_name(app, match, side)[0] for side in (match.bottom, match.bottom.other))
    if not match.you:
        bottom, top = f"{bottom}’s player", f"{top}’s player"
    return f"Match score: {bottom} {_in_halves(ours)}, {top} {_in_halves(2 - ours)}"


def _in_halves(points: float) -> str:
    return {0.5: "½", 1.5: "1½"}.get(points, str(int(points)))
