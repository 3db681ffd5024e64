"""A try as a short code: one character for each of the player's moves.

The character gives the move's place among the legal moves, ordered by path. The opponent's replies
need no writing down, so no code can stand for a game that the opponent would not have played.
"""

from checkers.daily.opponent import opponent
from checkers.daily.schedule import Challenge
from checkers.daily.scoring import OPENING_PLIES
from checkers.rules import Game, IllegalMoveError

ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"


def encode(game: Game) -> str:
    return "".join(
        ALPHABET[sorted(game.positions[ply].legal_moves()).index(game.moves[ply])]
        for ply in range(OPENING_PLIES, len(game.moves), 2)
    )


def replay(challenge: Challenge, code: str) -> Game:
    """The game with the opening, the coded moves and each reply. Raises `IllegalMoveError`."""
    game = Game(moves=challenge.opening)
    computer = opponent(challenge.seed)
    for number, character in enumerate(code, 1):
        moves = sorted(game.legal_moves())
        place = ALPHABET.find(character)
        if not 0 <= place < len(moves):
            raise IllegalMoveError(f"Move {number} cannot be played against that day’s opponent.")
        game.play(moves[place])
        if not game.outcome():
            game.play(computer.move(game))
    return game
