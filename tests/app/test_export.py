"""A match as PDN."""

import pytest

from checkers.app.games.clocks import Clocks
from checkers.app.games.export import to_pdn
from checkers.app.games.match import Kind, Match, Seat
from checkers.rules import RULE_SETS, Game, Outcome, Reason, Side, pdn, start_position
from tests.app.driver import Driver


@pytest.mark.parametrize(("rules", "result"), [("american", "0-1"), ("russian", "1-0")])
def test_a_timed_game_has_its_clock_and_its_loss_on_time(rules, result):
    app, game = Driver().app, Game(start_position(RULE_SETS[rules]))
    match = Match("timed", Kind.STANDARD, Seat(), Seat(), Side.BLACK, app.clock.now)
    match = match.following(game, app.clock.now, Outcome(Side.WHITE, Reason.TIME))
    (entry,) = pdn.scan(pdn.write(to_pdn(app, match._replace(clocks=Clocks.set_to(5)))))
    said = [entry.tags[name] for name in ("TimeControl", "Termination", "Result")]
    assert said == ["300+3", "time forfeit", result]
    untimed = to_pdn(app, match._replace(outcome=Outcome(Side.WHITE, Reason.RESIGNATION)))
    assert not untimed.tags.keys() & {"TimeControl", "Termination"}
