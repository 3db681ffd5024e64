"""What a beginner is offered in a game: other rules, and the coach's warnings."""

from functools import partial

from checkers.app.core.app import App
from checkers.app.core.host import Waiting
from checkers.app.core.settings import LAST_VISIT
from checkers.app.game_screen.chooser import NewGameDialog
from checkers.app.game_screen.starting import TWO_PLAYERS
from checkers.app.games.match import Match
from checkers.app.progress.level import is_seasoned, read_level
from checkers.rating import IMPROVER
from checkers.rules import AMERICAN, Game

RULES_OFFER = "other rules"
_OFFERS_OF_WARNINGS = 5
_QUESTIONS = {
    "men_jump_backward": "Want to play so that men can jump backward?",
    "kings_fly": "Want to play so that kings move any distance?",
}


def offer_rules(app: App, match: Match, house_rule: str) -> Waiting[None]:
    """Once, for a move that the field `house_rule` of `Rules` would allow."""
    offered = app.saves[LAST_VISIT].rules_offered
    if offered or match.rules != AMERICAN or house_rule not in _QUESTIONS:
        return
    if not (yield from is_seasoned(app)):
        app.saves[LAST_VISIT] = app.saves[LAST_VISIT]._replace(rules_offered=True)
        accept = partial(_choose_game, app, match, house_rule)
        app.notices.show(RULES_OFFER, _QUESTIONS[house_rule], "Yes", accept)


def lost_a_piece(game: Game) -> bool:
    """Whether the side to move has come out of the last two plies worse off, with no jump due."""
    if len(game.moves) < 2 or any(move.captured for move in game.position.legal_moves()):
        return False
    return len(game.moves[-1].captured) > len(game.moves[-2].captured)


def offer_warnings(app: App, match: Match) -> Waiting[bool]:
    """Whether to offer them now. A beginner is asked in a few games, and then left alone."""
    games = (*dict.fromkeys((*app.saves[LAST_VISIT].warnings_offered_in, match.id)),)
    if len(games) > _OFFERS_OF_WARNINGS or (yield from read_level(app)).rating >= IMPROVER:
        return False
    app.saves[LAST_VISIT] = app.saves[LAST_VISIT]._replace(warnings_offered_in=games)
    return True


def _choose_game(app: App, match: Match, house_rule: str) -> None:
    dialog = NewGameDialog(app, match.opponent.name if match.you else TWO_PLAYERS)
    dialog.set_terms(dialog.terms._replace(rules=AMERICAN.with_house_rules(**{house_rule: True})))
    app.navigator.open(dialog)
