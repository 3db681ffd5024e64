"""Positions that may hold a puzzle. All have Black to move, so that color hides no duplicate."""

from collections.abc import Iterator
from random import Random

from checkers.coach.naming import BACK_ROWS
from checkers.coach.tactics import is_threatened, jump_is_due, lead
from checkers.daily.opponent import Searcher
from checkers.engine import Result, probe
from checkers.rules import START, FenError, Game, Move, Piece, Position, Side
from checkers.rules.notation import set_up
from checkers.rules.squares import SQUARES
from checkers.tools.puzzles.composing import Composer, Goal, is_exact, piece_count
from checkers.tools.puzzles.material import CROWN, MAN

Candidate = tuple[Position, Goal]

_RANDOM_PLIES = 4
_LONGEST_GAME = 110
_PLAYER_DEPTH, _PLAYER_NOISE = 4, 12
_GLANCE_DEPTH = 4
_RACE_DEPTH = 6
_RACE_PIECES = 12
_ENDING_FORCES = ((2, 2), (2, 2), (2, 3), (3, 2), (3, 2))
_KING_SHARES = (0.0, 0.4, 0.8)
_SIEGE_MEN, _GUARDS, _ATTACKERS = (4, 5, 6), (2, 3), (2, 3, 4)
_AT_HOME, _MIDDLE, _NEAR_THE_KING_ROW = range(1, 13), range(12, 29), range(13, 29)
_SLIDING_SHARE = 0.3
_NEARBY = 9


def as_black(position: Position) -> Position:
    """The same position, given half a turn and the other colors if White is to move."""
    if position.turn is Side.BLACK:
        return position
    pieces = {
        33 - square: Piece(side.other, position.is_king(square))
        for side in Side
        for square in position.squares(side)
    }
    return set_up(pieces, Side.BLACK)


def play_game(chance: Random) -> Game:
    """The daily's opponent against itself. It is frozen, so a seed always gives the same game."""
    player = Searcher(chance.randrange(1 << 30), _PLAYER_DEPTH, _PLAYER_NOISE)
    game = Game(START)
    while len(game.moves) < _LONGEST_GAME and not game.outcome() and not is_exact(game.position):
        opening = len(game.moves) < _RANDOM_PLIES
        game.play(chance.choice(game.legal_moves()) if opening else player.move(game))
        if abs(lead(game.position, Side.BLACK)) > 1 and not jump_is_due(game.position):
            break
    return game


def after_slips(composer: Composer, game: Game) -> Iterator[Candidate]:
    """Wherever a game was level, each move that loses something at a glance."""
    for position in game.positions[_RANDOM_PLIES:]:
        if jump_is_due(position) or not composer.can_force(position, _GLANCE_DEPTH, -CROWN):
            continue
        for move in position.legal_moves():
            after = position.play(move)
            if lead(after, after.turn) > 0:
                continue
            if composer.can_force(after, _GLANCE_DEPTH, MAN):
                yield as_black(after), Goal.PIECE
            elif _may_let_in(position, move) and composer.can_force(after, _RACE_DEPTH, CROWN):
                yield as_black(after), Goal.KING


def _may_let_in(position: Position, move: Move) -> bool:
    """Whether a move is worth the longer look for a first king."""
    unguards = move.origin in BACK_ROWS[position.turn]
    return not position.kings and (unguards or piece_count(position) <= _RACE_PIECES)


def won_endings(chance: Random, tries: int) -> Iterator[Candidate]:
    """Quiet positions set up at random, which the databases say are won."""
    for _ in range(tries):
        own, others = chance.choice(_ENDING_FORCES)
        king_share = chance.choice(_KING_SHARES)
        sides = [Side.BLACK] * own + [Side.WHITE] * others
        pieces = {
            square: Piece(side, chance.random() < king_share)
            for square, side in zip(chance.sample(SQUARES, len(sides)), sides, strict=True)
        }
        try:
            position = set_up(pieces, Side.BLACK)
        except FenError:
            continue
        quiet = not jump_is_due(position) and not is_threatened(position)
        verdict = quiet and probe(position, strict=True, optional=False)
        if verdict and verdict.result is Result.WIN:
            yield position, Goal.PIECE if position.kings else Goal.KING


def siege(chance: Random) -> Position | None:
    """Level forces at random, with Black's men near a guarded king row. None if it is not quiet."""
    men = chance.choice(_SIEGE_MEN)
    guards = chance.sample(BACK_ROWS[Side.WHITE], chance.choice(_GUARDS))
    attackers = chance.sample(_NEAR_THE_KING_ROW, chance.choice(_ATTACKERS))
    black = attackers + chance.sample(_AT_HOME, men - len(attackers))
    white = guards + chance.sample([at for at in _MIDDLE if at not in black], men - len(guards))
    pieces = dict.fromkeys(black, Piece(Side.BLACK, False))
    position = set_up(pieces | dict.fromkeys(white, Piece(Side.WHITE, False)), Side.BLACK)
    return None if jump_is_due(position) or is_threatened(position) else position


def variation(chance: Random, position: Position) -> Position | None:
    """The position with a piece or two moved, or all moved sideways. None if that is impossible."""
    pieces = {square: piece for square in SQUARES if (piece := position.piece_at(square))}
    if chance.random() < _SLIDING_SHARE:
        step = chance.choice((-1, 1))
        pieces = {_along_row(square, step): piece for square, piece in pieces.items()}
    for square in chance.sample(sorted(pieces), chance.choice((1, 1, 2))):
        empty = [each for each in SQUARES if each not in pieces and abs(each - square) <= _NEARBY]
        if empty:
            pieces[chance.choice(empty)] = pieces.pop(square)
    try:
        varied = set_up(pieces, Side.BLACK)
    except FenError:
        return None
    return None if jump_is_due(varied) or is_threatened(varied) else varied


def _along_row(square: int, step: int) -> int:
    row, place = divmod(square - 1, 4)
    return 4 * row + (place + step) % 4 + 1
