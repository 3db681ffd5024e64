"""Opens `#fen=FEN&mode=MODE`, which may end with `&rules=NAME`."""

from collections.abc import Mapping

from checkers.app.core.app import App
from checkers.app.game_screen.starting import TWO_PLAYERS, new_match, opposing_seat, start_match
from checkers.app.games.match import Kind
from checkers.app.games.stores import last_opponent
from checkers.engine.opponents.roster import OPPONENTS
from checkers.links import LinkError
from checkers.rules import Game, parse_fen, parse_rules, start_position
from checkers.rules.errors import excerpt


def open_position_link(app: App, fields: Mapping[str, str]) -> None:
    position = parse_fen(fields["fen"], parse_rules(fields.get("rules", "american")))
    mode, modes = fields.get("mode", last_opponent(app)).lower(), [*OPPONENTS, TWO_PLAYERS]
    if mode not in modes:
        raise LinkError(f"There is no mode {excerpt(mode)}. The modes are {', '.join(modes)}.")
    kind = Kind.STANDARD if position == start_position(position.rules) else Kind.SET_UP
    start_match(app, new_match(app, opposing_seat(mode), position.turn, Game(position), kind))
