"""Makes a puzzle of a position, if it holds one. The miner and the review both use this."""

from typing import NamedTuple

from checkers.coach.chances import chances
from checkers.coach.puzzles import Puzzle, Theme
from checkers.coach.searching import Budget, Work, exact_results, search
from checkers.coach.tactics import forces_crowning, jump_is_due, lead, material_gain, positions_of
from checkers.engine import Engine, Result
from checkers.rules import Game, Move, Position

LONGEST_SOLUTION = 11
_ENDING_PIECES = 6
_CROWNING_PLIES = 6


class Standard(NamedTuple):
    """What makes a move the one answer, by searches of `nodes`.

    It scores at least `winning`. The next best scores at most `not_winning`, and is worse by `gap`
    in score and by `chances_gap` in chances.
    """

    nodes: int
    winning: int
    not_winning: int
    gap: int
    chances_gap: int


OWN_GAME = Standard(nodes=120_000, winning=40, not_winning=400, gap=60, chances_gap=0)
"""A shot that the player missed is worth another try, even if they were ahead without it."""


def compose(engine: Engine, position: Position, standard: Standard) -> Work[Puzzle | None]:
    """Follow the one winning move and the best defence, until the point of it is on the board."""
    if len(position.legal_moves()) < 2:
        return None
    game = Game(position)
    while len(game.moves) < LONGEST_SOLUTION and not game.outcome():
        move = yield from only_winning_move(engine, game.position, standard)
        if move is None:
            return None
        game.play(move)
        if theme := theme_of(game):
            return Puzzle(position.fen(), " ".join(map(str, game.moves)), theme)
        replies = game.legal_moves()
        if len(replies) > 1:
            defence = yield from search(engine, Game(game.position), Budget(standard.nodes // 2))
            replies = [defence.lines[0].moves[0]]
        if replies:
            game.play(replies[0])
    return None


def only_winning_move(engine: Engine, position: Position, standard: Standard) -> Work[Move | None]:
    """The only move, or the only one that wins; None if there are several, or none."""
    moves = position.legal_moves()
    if len(moves) == 1:
        return moves[0]
    if results := exact_results(position):
        winning = [move for move in moves if results[move] is Result.WIN]
        return winning[0] if len(winning) == 1 else None
    best, second = (
        yield from search(engine, Game(position), Budget(standard.nodes), lines=2)
    ).lines
    unique = (
        best.score >= standard.winning
        and second.score <= min(standard.not_winning, best.score - standard.gap)
        and chances(best.score) - chances(second.score) >= standard.chances_gap
        # The search scores a return to the start as a draw, though it only puts the win off.
        and position not in positions_of(position, second.moves)[1:]
    )
    return best.moves[0] if unique else None


def theme_of(game: Game) -> Theme | None:
    """The theme of a solution that has just made its point with the solver's move, else None."""
    start, end = game.start, game.position
    side = start.turn
    if len(game.moves) < 3 or jump_is_due(end):
        return None
    ending = start.piece_count(side) + start.piece_count(side.other) <= _ENDING_PIECES
    if not end.legal_moves():
        return (
            Theme.ENDING if ending else Theme.TRAP if end.piece_count(end.turn) else Theme.BIG_SHOT
        )
    gain = material_gain(start, game.moves)
    if gain and gain.side is side:
        if gain.plies < len(game.moves) or lead(end, side) <= 0:
            return None
        if gain.shot:
            return Theme.TWO_FOR_ONE if gain.taken == 2 else Theme.BIG_SHOT
        if ending:
            return Theme.ENDING
        return Theme.TRAP if not gain.given and _cannot_get_away(game.positions[-3]) else None
    sacrificed = any(lead(each, side) < lead(start, side) for each in game.positions[2::2])
    if sacrificed and _breaks_through(game):
        return Theme.BREAKTHROUGH
    return None


def _cannot_get_away(position: Position) -> bool:
    return all(jump_is_due(position.play(move)) for move in position.legal_moves())


def _breaks_through(game: Game) -> bool:
    """Whether the solution has opened a way to a first king that was shut before."""
    start, side = game.start, game.start.turn
    if any(map(start.is_king, start.squares(side))):
        return False
    crowned = game.positions[-2].crowns(game.moves[-1])
    if not (crowned or forces_crowning(game.position, side, _CROWNING_PLIES)):
        return False
    others = (start.play(move) for move in start.legal_moves() if move != game.moves[0])
    return not any(map(start.crowns, start.legal_moves())) and not any(
        forces_crowning(each, side, _CROWNING_PLIES - 2) for each in others
    )
