"""A position as one text, for a route or a record. A FEN alone does not say under which rules."""

from checkers.rules import AMERICAN, Position, Rules, parse_fen, parse_rules


def position_text(position: Position) -> str:
    """Its FEN, after any rules but the usual: `russian:W:Wc3:Bf6`."""
    return position.fen() if position.rules == AMERICAN else f"{position.rules}:{position.fen()}"


def fen_and_rules(text: str) -> tuple[str, Rules]:
    rules, _, fen = text.partition(":")
    return (fen, parse_rules(rules)) if len(rules) > 1 else (text, AMERICAN)


def read_position(text: str) -> Position:
    """Raises a `RulesError`."""
    return parse_fen(*fen_and_rules(text))
