"""The game that follows a finished one."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.game_screen.starting import challenge, new_match, start_match, usual_match
from checkers.app.games.match import Kind, Match
from checkers.app.games.naming import opponent_in
from checkers.app.games.stores import FINISHED
from checkers.app.progress.career import Career
from checkers.app.progress.scoring import counts, is_lost_if_replaced
from checkers.app.ui.tree import Action, Child, Node
from checkers.app.ui.widgets import button
from checkers.engine.opponents.roster import Opponent
from checkers.rules import Result

# After this many losses and no win, an easier opponent is offered.
_LOSSES_BEFORE_STEPPING_DOWN = 2


def next_steps(app: App, match: Match, career: Career | None, look_back: Node) -> Child:
    """The best step, and then the next best. Review is in the control bar too."""
    again = partial(_play_again, app, match)
    label = "Play again" if match.you else "Rematch, swap colors"
    best: Action = again
    if match.open_ballot:
        label, best = "Play the other side", partial(play_other_side, app, match)
        if match.kind is Kind.RETRY:
            look_back = button("Try again", partial(_try_again, app, match))
    elif match.kind is Kind.SET_UP or (match.kind is Kind.RETRY and match.preset):
        label, best = "Try again", partial(_try_again, app, match)
    elif suggested := _suggested_opponent(match, career):
        label = f"{'Next:' if match.result == 'win' else 'Try'} {suggested.name}"
        # A head start was a measure of the last opponent, so it is left behind.
        terms = match.terms._replace(head_start=0)
        onward = button(label, partial(challenge, app, suggested.id, terms), kind="primary")
        return onward, button("Play again", again)
    return button(label, best, kind="primary"), look_back


def play_other_side(app: App, match: Match) -> Waiting[None]:
    """After a second try, it is the first try's result that goes into the match score."""
    if match.first_half_id:
        if not (first := (yield from app.database.get(FINISHED, match.first_half_id))):
            raise RefusalError("The first half of this ballot is no longer in your games.")
        match = first
    ballot = match.game().copy(match.preset)
    other = new_match(app, match.opponent, match.bottom.other, ballot, Kind.BALLOT)
    result = Result.LOSS if is_lost_if_replaced(match) else match.result
    start_match(app, other._replace(black=match.white, white=match.black, first_half=result))


def _play_again(app: App, match: Match) -> None:
    if match.you:
        side = app.settings.side_under(match.rules)
        start_match(app, usual_match(app, match.opponent, side, match.terms))
    else:
        rematch = usual_match(app, match.opponent, match.bottom.other, match.terms)
        start_match(app, rematch._replace(black=match.white, white=match.black))


def _try_again(app: App, match: Match) -> None:
    given = match.game().copy(match.preset)
    again = new_match(app, match.opponent, match.bottom, given, match.kind)
    again = again._replace(black=match.black, white=match.white, first_half_id=match.first_half_id)
    start_match(app, again)


def _suggested_opponent(match: Match, career: Career | None) -> Opponent | None:
    """Whom to play next, if not the same opponent again."""
    opponent = opponent_in(match.opponent)
    if not (opponent and career and counts(match)):
        return None
    if match.result == "win":
        following = career.next_opponent()
        return None if following is opponent else following
    tally = career.tally(opponent)
    if match.result == "loss" and not tally.win and tally.loss >= _LOSSES_BEFORE_STEPPING_DOWN:
        return opponent.below
    return None
