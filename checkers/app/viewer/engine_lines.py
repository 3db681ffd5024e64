"""The engine's best lines and the databases' results, in words and figures."""

from collections.abc import Callable, Mapping
from functools import partial

from checkers.app.ui.move_list import move_number
from checkers.app.ui.scores import MAN, score_text
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import plural
from checkers.coach.chances import chances
from checkers.coach.searching import FOR_THE_OTHER_SIDE, RESULT_CHANCES
from checkers.engine import DECIDED, WIN, Analysis, Line, Result, Verdict, endgames
from checkers.engine.endgame_in_time import verdict_in
from checkers.engine.scores import MAX_EVALUATION
from checkers.rules import AMERICAN, Game, Move, Position, Side
from checkers.work import Work

_PLIES_SHOWN = 10


def move_results(game: Game) -> Work[dict[Move, Verdict]]:
    """Each move's result for the side that makes it, best first. Empty unless all are known."""
    results = {}
    for move in game.legal_moves() if game.rules == AMERICAN else ():
        if (reply := (yield from verdict_in(game.after(move)))) is None:
            return {}
        plies = None if reply.plies is None else reply.plies + 1
        results[move] = Verdict(FOR_THE_OTHER_SIDE[reply.result], plies)
    return dict(sorted(results.items(), key=lambda item: _rank(item[1])))


def in_time(game: Game, analysis: Analysis) -> Work[Analysis]:
    """The search takes the databases' wins on trust, so each is checked where a line reaches it."""
    lines = []
    for line in analysis.lines:
        lines.append((yield from _checked(game, line)))
    return analysis._replace(lines=tuple(sorted(lines, key=lambda line: -line.score)))


def _checked(game: Game, line: Line) -> Work[Line]:
    later = game.copy()
    for move in line.moves if abs(line.score) > DECIDED and game.rules == AMERICAN else ():
        later.play(move, past_draws=True)
        if endgames.FULL.score(later.position) is not None:
            if (verdict := (yield from verdict_in(later))) is None:
                return line._replace(score=MAX_EVALUATION if line.score > 0 else -MAX_EVALUATION)
            return line._replace(score=0) if verdict.result is Result.DRAW else line
    return line


def _rank(verdict: Verdict) -> tuple[float, int]:
    """A quick win is best, and a quick loss worst."""
    plies = verdict.plies or WIN
    return -RESULT_CHANCES[verdict.result], plies if verdict.result is Result.WIN else -plies


def verdict_words(verdict: Verdict, position: Position, names: Mapping[Side, str]) -> str:
    if verdict.result is Result.DRAW:
        too_slow = endgames.FULL.score(position)
        return "Database: a draw, with no time to win" if too_slow else "Database: a draw"
    turn = position.turn
    winner = turn if verdict.result is Result.WIN else turn.other
    length = f" in {plural((verdict.plies + 1) // 2, 'move')}" if verdict.plies else ""
    return f"Database: {names[winner]} wins{length}"


def share_of(judgment: Verdict | int) -> float:
    """What the side to move can expect of the game's point, given a verdict or a score."""
    expected = (
        RESULT_CHANCES[judgment.result] if isinstance(judgment, Verdict) else chances(judgment)
    )
    return expected / 100


def evaluation_bar(blacks_share: float, names: Mapping[Side, str]) -> Node:
    """Each side's color takes up its expected share of the point."""
    percent = round(100 * blacks_share)
    return h(
        "div.evaluation.side-W",
        h("div.side-B", style=f"width:{percent}%"),
        role="img",
        aria_label=f"Evaluation: {percent} points in 100 for {names[Side.BLACK]}",
    )


def result_buttons(results: Mapping[Move, Verdict], play: Callable[[Move], object]) -> Node:
    buttons = (
        h(
            "button.engine-line",
            h("span.badge", _result_text(verdict), class_=verdict.result),
            h("strong", str(move)),
            type="button",
            click=partial(play, move),
            key=str(move),
        )
        for move, verdict in results.items()
    )
    return h("div.move-results", buttons, role="group", aria_label="Each move’s result")


def _result_text(verdict: Verdict) -> str:
    word = verdict.result.title()
    return f"{word} {(verdict.plies + 1) // 2}" if verdict.plies else word


def line_button(line: Line, ply: int, play: Callable[[Move], object]) -> Node:
    """`ply` is that of the line's first move, counting Black's first as 0."""
    first, *rest = line.moves[:_PLIES_SHOWN]
    later = (f" {move_number(at, False)}{move}" for at, move in enumerate(rest, ply + 1))
    tone = "win" if line.score >= MAN // 2 else "loss" if line.score <= -MAN // 2 else "draw"
    return h(
        "button.engine-line",
        h("span.badge", score_text(line.score), class_=tone),
        h("span.continuation", h("strong", str(first)), h("span", "".join(later))),
        type="button",
        click=partial(play, first),
        key=str(first),
    )
