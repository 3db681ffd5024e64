"""Offers other rules, once, to a new player who tries a move that only those rules allow."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.core.settings import LAST_VISIT
from checkers.app.game_screen.chooser import NewGameDialog
from checkers.app.game_screen.starting import TWO_PLAYERS
from checkers.app.games.match import Match
from checkers.app.games.stores import FINISHED
from checkers.rules import AMERICAN

RULES_OFFER = "other rules"
# Whoever has finished this many games knows these rules, and merely slipped.
_NEW_PLAYERS_GAMES = 10
_QUESTIONS = {
    "men_jump_backward": "Want to play so that men can jump backward?",
    "kings_fly": "Want to play so that kings move any distance?",
}


def offer_rules(app: App, match: Match, house_rule: str) -> Waiting[None]:
    """`house_rule` is the field of `Rules` that would allow the move."""
    offered = app.saves[LAST_VISIT].rules_offered
    if offered or match.rules != AMERICAN or house_rule not in _QUESTIONS:
        return
    if len((yield from app.database.scan(FINISHED, limit=_NEW_PLAYERS_GAMES))) < _NEW_PLAYERS_GAMES:
        app.saves[LAST_VISIT] = app.saves[LAST_VISIT]._replace(rules_offered=True)
        accept = partial(_choose_game, app, match, house_rule)
        app.notices.show(RULES_OFFER, _QUESTIONS[house_rule], "Yes", accept)


def _choose_game(app: App, match: Match, house_rule: str) -> None:
    dialog = NewGameDialog(app, match.opponent.name if match.you else TWO_PLAYERS)
    dialog.set_terms(match.terms._replace(rules=AMERICAN.with_house_rules(**{house_rule: True})))
    app.navigator.open(dialog)
