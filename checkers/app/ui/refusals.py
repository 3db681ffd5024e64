"""Why a touch on the board is no move. The view knows no rules, so it is handed every answer."""

from collections.abc import Mapping, Sequence

from checkers.rules import Move, Position, Rules, Side
from checkers.rules.moves import between
from checkers.rules.rulesets import Priority
from checkers.rules.squares import SQUARES, row_and_column

_LIGHT_SQUARE = 0
_MUST_JUMP = "You must jump"
_MOST_PIECES = "You must take the most pieces"
_WITH_A_KING = "You must jump with a king"
_MOST_KINGS = "You must take the most kings"
_KING_SOONEST = "You must take the jump that meets a king soonest"
_POINT_AT_JUMPERS = (_MUST_JUMP, _MOST_PIECES, _WITH_A_KING, _MOST_KINGS, _KING_SOONEST)


def due_to_jump(moves: Sequence[Move]) -> list[int]:
    """The pieces of which one must jump. There are none if a plain move is allowed."""
    forced = all(move.captured for move in moves)
    return sorted({move.origin for move in moves}) if forced else []


def describe_refusals(
    position: Position, moves: Sequence[Move], names: Mapping[Side, str]
) -> dict[str, object]:
    """`rows` has a row for each piece that can be picked up, and row 0 for an empty hand.

    A row has a place for the light squares and then one for each dark square. Each is a hex
    digit that indexes `reasons`, which pairs the words with the pieces to point at.
    `house_rules` has the reasons that a house rule would remove, each with the field of `Rules`.
    """
    indices: dict[str, int] = {}
    rows = {}
    house_rules = _house_rules(position.rules)
    if moves:
        refusals = _Refusals(position, moves, house_rules)
        for origin in {0, *(move.origin for move in moves)}:
            reasons = (
                refusals.of_move(origin, square) if origin else refusals.of_pick(square, names)
                for square in (_LIGHT_SQUARE, *SQUARES)
            )
            rows[origin] = "".join(f"{indices.setdefault(r, len(indices)):x}" for r in reasons)
    jumpers = sorted({move.origin for move in moves if move.captured})
    return {
        "reasons": [(text, jumpers if text in _POINT_AT_JUMPERS else []) for text in indices],
        "rows": rows,
        "mid_jump": "Finish the jump with this piece",
        "house_rules": {text: house_rules[text] for text in indices if text in house_rules},
    }


def _house_rules(rules: Rules) -> dict[str, str]:
    """The words for each move that people bring from other rules, and the field that allows it."""
    moves = {
        "men_jump_backward": "a man to jump backward",
        "kings_fly": "a king to move or jump from afar",
    }
    return {
        f"{'This game' if getattr(rules.base, field) else rules.title} does not allow {move}": field
        for field, move in moves.items()
        if not getattr(rules, field)
    }


class _Refusals:
    """Explains a move by the one rule without which it would be legal, if there is one."""

    def __init__(
        self, position: Position, moves: Sequence[Move], house_rules: Mapping[str, str]
    ) -> None:
        self._position, self._moves = position, moves
        self._must_jump = bool(due_to_jump(moves))
        free = position.rules._replace(must_jump=False, priority=Priority.FREE)
        looser = {
            text: free.with_house_rules(**{field: True}) for text, field in house_rules.items()
        }
        if not free.men_take_kings:
            looser["A man cannot jump a king"] = free._replace(men_take_kings=True)
        # By origin and landing. An empty reason leaves the move to the plainer ones.
        self._by_rule: dict[tuple[int, int], str] = {}
        for text, rules in {"": free, **looser}.items():
            for move in position.with_rules(rules).legal_moves():
                for landing in move.path[1:]:
                    self._by_rule.setdefault((move.origin, landing), text or self._outranked(move))

    def of_pick(self, square: int, names: Mapping[Side, str]) -> str:
        turn = self._position.turn
        piece = self._position.piece_at(square) if square else None
        if piece and piece.side is not turn:
            return f"That’s {names[piece.side]}’s piece. It’s {names[turn]}’s turn"
        wishes = [text for (origin, _), text in self._by_rule.items() if origin == square and text]
        if self._must_jump:
            return next((text for text in wishes if text in _POINT_AT_JUMPERS), _MUST_JUMP)
        if piece:
            return next(iter(wishes), "That piece is blocked")
        return "No piece can move there" if square else "Pieces stay on the dark squares"

    def of_move(self, origin: int, square: int) -> str:
        position = self._position
        if square == _LIGHT_SQUARE:
            return _MUST_JUMP if self._must_jump else "Pieces stay on the dark squares"
        if reason := self._by_rule.get((origin, square)):
            return reason
        taken = position.piece_at(square) is not None
        rows_ahead = row_and_column(square)[0] - row_and_column(origin)[0]
        if position.turn is not Side.BLACK:
            rows_ahead = -rows_ahead
        if rows_ahead < 0 and not taken and not position.is_king(origin):
            if position.rules.men_jump_backward:
                return "Men go backward only to jump"
            return "Only kings can move backward"
        flies = position.rules.kings_fly and position.is_king(origin)
        passed = tuple(filter(position.piece_at, between(origin, square))) if flies else ()
        jumps = (move for move in self._moves if move.origin == origin and move.captured)
        if not taken and any(move.captured[:1] == passed for move in jumps):
            return "This jump goes on. Land on a marked square"
        if self._must_jump:
            return _MUST_JUMP
        if taken:
            return "That square is taken"
        if flies:
            return "A piece is in the way" if passed else "Kings move along a diagonal"
        return "Move one square diagonally"

    def _outranked(self, move: Move) -> str:
        """Why another jump must be chosen, or "" if this is a legal move or no jump."""
        if not move.captured or move in self._moves:
            return ""
        is_king = self._position.is_king
        best = next(each for each in self._moves if each.captured)
        if len(move.captured) < len(best.captured):
            return _MOST_PIECES
        if self._position.rules.priority is Priority.ITALIAN and not is_king(move.origin):
            return _WITH_A_KING
        fewer = sum(map(is_king, move.captured)) < sum(map(is_king, best.captured))
        return _MOST_KINGS if fewer else _KING_SOONEST
