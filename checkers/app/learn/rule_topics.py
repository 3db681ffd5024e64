"""The rules in force, in words and pictures."""

from collections.abc import Mapping
from typing import Literal

from checkers.app.ui.board import Arrow
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import diagram
from checkers.rules import Rules, Side, parse_fen
from checkers.rules.rulesets import FarRow, Priority

_CHOICES = {
    Priority.FREE: "When there are several jumps, choose any of them.",
    Priority.MOST_PIECES: "When there are several jumps, you must take the most pieces.",
    Priority.MOST_KINGS: "When there are several jumps, you must take the most pieces, and then the"
    " most kings.",
    Priority.ITALIAN: "When there are several jumps, you must take the most pieces. If that leaves"
    " a choice, jump with a king, then take the most kings, then meet a king soonest.",
}
_CROWNINGS = {
    FarRow.STOPS: "A man that reaches the far row is crowned, and that ends the turn.",
    FarRow.JUMPS_ON_AS_MAN: "A man that ends its move on the far row is crowned. If it can jump on"
    " from there, it goes on as a man.",
    FarRow.JUMPS_ON_AS_KING: "A man that reaches the far row is crowned at once. If it can jump on"
    " from there, it goes on as a king.",
}


def rule_topics(rules: Rules, names: Mapping[Side, str]) -> Child:
    return (
        _moving(rules, names),
        _jumping(rules, names),
        _kings(rules, names),
        _winning(rules, names),
    )


def _moving(rules: Rules, names: Mapping[Side, str]) -> Node:
    return _topic(
        "Moving",
        _figure("B:W29:B10", f"A {names[Side.BLACK]} man and its two steps", (10, 14), (10, 15)),
        f"{names[rules.first]} moves first, then the sides take turns.",
        rules.first is Side.WHITE and "The rule book calls that side White.",
        "A man steps one square diagonally forward. Tap a piece and then a ringed square, drag the"
        " piece, or just tap where it should go.",
    )


def _jumping(rules: Rules, names: Mapping[Side, str]) -> Node:
    shown = f"A {names[Side.BLACK]} man jumps two {names[Side.WHITE]} men in one move"
    figure = _figure("B:W15,23:B10", shown, (10, 19, 26), crop=(1, 1, 5, 5))
    if rules.men_jump_backward:
        figure = _figure("B:W14,15:B11", shown, (11, 18, 9), crop=(2, 2, 5, 5))
    return _topic(
        "Jumping",
        figure,
        "Capture a piece by jumping over it to the empty square beyond.",
        "A man jumps forward or backward."
        if rules.men_jump_backward
        else "A man jumps only forward.",
        not rules.men_take_kings and "It can’t jump a king.",
        "If you can jump, you must." if rules.must_jump else "You don’t have to jump.",
        "A piece that has jumped keeps going while it can jump again.",
        _CHOICES[rules.priority],
    )


def _kings(rules: Rules, names: Mapping[Side, str]) -> Node:
    king, crowning = f"A {names[Side.BLACK]} king", _CROWNINGS[rules.far_row]
    if not rules.kings_fly:
        steps = ((10, square) for square in (6, 7, 14, 15))
        return _topic(
            "Kings",
            _figure("B:W29:BK10", f"{king} and its four steps", *steps),
            crowning,
            "A king moves and jumps backward as well as forward, still one square at a time.",
        )
    return _topic(
        "Kings",
        _figure("B:W15:BK1", f"{king} jumps from afar", (1, 24), crop=(1, 2, 6, 6)),
        crowning,
        "A king flies: it moves any distance along a diagonal, forward or backward. It jumps a"
        " piece from afar, and lands on any empty square beyond, or on one from which it can jump"
        " again if there is one. No piece is lifted until the move ends, or jumped twice.",
    )


def _winning(rules: Rules, names: Mapping[Side, str]) -> Node:
    blocked = f"The last {names[Side.WHITE]} man is blocked, and loses"
    return _topic(
        "Winning and draws",
        _figure("W:W29:B22,25", blocked, crop=(4, 0, 4, 4)),
        "You win when the other side has no piece left, or no legal move. It is a draw when the"
        f" same position comes up {rules.repetitions} times, or after {rules.quiet_moves} moves"
        " each in which only kings move and nothing is captured.",
        rules.kings_fly
        and rules.base.kings_fly
        and "Some endings with few pieces have a count of their own. You are told when it is near.",
    )


def _topic(heading: str, figure: Node, *sentences: str | Literal[False]) -> Node:
    text = " ".join(each for each in sentences if each)
    return h("section.topic", h("h2", heading), figure, h("p", text))


def _figure(
    fen: str,
    description: str,
    *paths: tuple[int, ...],
    crop: tuple[int, int, int, int] = (2, 3, 5, 5),
) -> Node:
    arrows = [Arrow(path) for path in paths]
    return diagram(parse_fen(fen), description, bottom=Side.BLACK, arrows=arrows, crop=crop)
