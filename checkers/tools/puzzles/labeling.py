"""Turns a line into a puzzle: its idea, its rating, and a promise that the prover has checked."""

from checkers.coach import proofs
from checkers.coach.ideas import Idea
from checkers.coach.naming import idea_of
from checkers.coach.puzzles import Aim, Puzzle, Theme
from checkers.coach.tactics import lead
from checkers.engine import Result, probe
from checkers.rules import Game
from checkers.tools.puzzles.composing import is_exact, piece_count
from checkers.tools.puzzles.difficulty import rate
from checkers.work import finish

# Another defense than the one shown may hold out a little longer.
_SPARE_MOVES = 2
_ENDING_PIECES = 6
# An ending that takes this many moves teaches the ending more than its last trick.
_KNOWN_ENDING_MOVES = 3
_THEMES = {
    Idea.TWO_FOR_ONE: Theme.TWO_FOR_ONE,
    Idea.BIG_SHOT: Theme.BIG_SHOT,
    Idea.IN_AND_OUT: Theme.BIG_SHOT,
    Idea.BACK_ROW: Theme.BREAKTHROUGH,
    Idea.RACE_TO_CROWN: Theme.BREAKTHROUGH,
}


def length_of(game: Game) -> int:
    return (len(game.moves) + 1) // 2


def idea_in(game: Game) -> Idea:
    idea = idea_of(game.start, game.moves)
    if is_exact(game.start) and length_of(game) >= _KNOWN_ENDING_MOVES and idea is not Idea.TRADE:
        return Idea.KNOWN_ENDING
    # A breakthrough of the first set may stop just short of the king row.
    return idea or Idea.RACE_TO_CROWN


def label(game: Game, theme: Theme | None = None) -> Puzzle:
    idea = idea_in(game)
    if theme is None:
        few = piece_count(game.start) <= _ENDING_PIECES
        theme = _THEMES.get(idea, Theme.ENDING if few else Theme.TRAP)
    solution = " ".join(map(str, game.moves))
    return Puzzle(game.start.fen(), solution, theme, rate(game), idea, *_promise(game))


def _promise(game: Game) -> tuple[Aim, proofs.Claim | None]:
    start, side = game.start, game.start.turn

    def needed(goal: proofs.Goal) -> int | None:
        most = length_of(game) + _SPARE_MOVES
        return finish(proofs.moves_needed(start, goal, game.moves[0], moves=most))

    claim = None
    for pieces in range(lead(game.position, side) - lead(start, side), 0, -1):
        if moves := needed(proofs.Goal.gain(start, side, pieces)):
            claim = proofs.Claim(pieces, moves)
            break
    verdict = is_exact(start) and probe(start.play(game.moves[0]), strict=True, optional=False)
    if verdict and verdict.result is Result.LOSS:
        return Aim.WIN, claim
    if claim:
        return Aim.PIECES, claim
    crowns = game.positions[-2].crowns(game.moves[-1])
    return Aim.KING if crowns and needed(proofs.Goal.king(start, side)) else Aim.BEST_MOVE, None
