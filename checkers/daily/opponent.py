"""The daily's opponent. Frozen: every par, stored try and shared link replays against it.

Its move depends on the seed and the game so far, and on nothing else. The search has a fixed depth
and no table, so a score is plain minimax, whatever order the generator gives the moves in. Equal
scores are settled by an order of its own. Compiled by Cython.
"""

from checkers.rules import Game, Move, bits
from checkers.rules.movegen import MoveStack
from checkers.rules.moves import unpack

DEPTH = 2
WHIM = 8

MAN = 100
CROWN = 40
GUARD = 6
CENTRE = 4
ADVANCE = 3
TRADE = 2
HUNT = 2
ENDGAME_PIECES = 12

WIN = 100_000
# A quicker win is worth more than any whim.
PLY = 1_000

CENTRE_SQUARES = 0x00198CC00  # 10, 11, 14, 15, 18, 19, 22 and 23
BLACK_HALF = 0x00001FEFF  # 1 to 16
LOW_32_BITS = 0xFFFFFFFF


class Searcher:
    """Looks `depth` plies ahead and then plays out the captures.

    `seed` adds less than `whim` points to each move's score, where a man is worth 100.
    """

    def __init__(self, seed: int, depth: int, whim: int) -> None:
        self.seed = seed
        self.depth = depth
        self.whim = whim
        self.score = 0
        self.stack = MoveStack()

    def move(self, game: Game) -> Move:
        """The move for a game that has not ended."""
        position = game.position
        mover, other, kings, black = position.for_generator()
        stood = [past.for_generator()[:3] for past in game.positions[-2::-2]]
        chosen = position.play(unpack(self.choose(mover, other, kings, black, stood)))
        # A king can take the same pieces either way round.
        return min([move for move in position.legal_moves() if position.play(move) == chosen])

    def choose(
        self, mover: int, other: int, kings: int, black: bool, stood: list[tuple[int, int, int]]
    ) -> int:
        """The best packed move, whose worth is left in `score`.

        `stood` has each earlier position in which the other side was the mover.
        """
        end = self.stack.generate(0, mover, other, kings, black)
        self._sort(end)
        best = 0
        self.score = -2 * WIN
        for slot in range(end):
            move = self.stack.moves[slot]
            moved = self.stack.mover_after(move, mover)
            left = other & ~self.stack.captured(move)
            crowned = self.stack.kings_after(move, kings)
            whim = self._whim(moved, left, crowned)
            score = -self._search(
                self.depth - 1, 1, end, left, moved, crowned, not black, -WIN, whim - self.score
            )
            repeats = stood.count((left, moved, crowned)) if crowned != kings else 0
            # A third time is a draw, and a second time is no progress.
            if repeats > 1 or (repeats and score > 0):
                score = 0
            if score + whim > self.score:
                best = move
                self.score = score + whim
        return best

    def _sort(self, end: int) -> None:
        for unsorted in range(1, end):
            move = self.stack.moves[unsorted]
            slot = unsorted
            while slot and self._rank(self.stack.moves[slot - 1]) > self._rank(move):
                self.stack.moves[slot] = self.stack.moves[slot - 1]
                slot -= 1
            self.stack.moves[slot] = move

    def _rank(self, move: int) -> int:
        return (
            (self.stack.captured(move) << 12)
            + (self.stack.origin(move) << 6)
            + self.stack.destination(move)
        )

    def _whim(self, mover: int, other: int, kings: int) -> int:
        return (_stir(_stir(_stir(_stir(0, self.seed), mover), other), kings) * self.whim) >> 32

    def _search(
        self,
        depth: int,
        ply: int,
        start: int,
        mover: int,
        other: int,
        kings: int,
        black: bool,
        alpha: int,
        beta: int,
    ) -> int:
        if depth <= 0 and mover and not self.stack.jumpers(mover, other, kings, black):
            return _evaluate(mover, other, kings, black)
        end = self.stack.generate(start, mover, other, kings, black)
        best = ply * PLY - WIN
        for slot in range(start, end):
            move = self.stack.moves[slot]
            score = -self._search(
                depth - 1,
                ply + 1,
                end,
                other & ~self.stack.captured(move),
                self.stack.mover_after(move, mover),
                self.stack.kings_after(move, kings),
                not black,
                -beta,
                -max(alpha, best),
            )
            best = max(best, score)
            if best >= beta:
                break
        return best


def opponent(seed: int) -> Searcher:
    return Searcher(seed, DEPTH, WHIM)


def _evaluate(mover: int, other: int, kings: int, black: bool) -> int:
    score = _worth(mover, kings, black) - _worth(other, kings, not black)
    lead = bits.count(mover) - bits.count(other)
    pieces = bits.count(mover | other)
    score += TRADE * lead * (24 - pieces)
    if pieces <= ENDGAME_PIECES and lead > 0:
        return score - HUNT * _distance(mover & kings, other)
    if pieces <= ENDGAME_PIECES and lead < 0:
        return score + HUNT * _distance(other & kings, mover)
    return score


def _worth(pieces: int, kings: int, black: bool) -> int:
    men = pieces & ~kings
    return (
        MAN * bits.count(pieces)
        + CROWN * bits.count(pieces & kings)
        + GUARD * bits.count(men & (bits.WHITE_CROWNS if black else bits.BLACK_CROWNS))
        + CENTRE * bits.count(pieces & CENTRE_SQUARES)
        + ADVANCE * bits.count(men & (~BLACK_HALF if black else BLACK_HALF))
    )


def _distance(hunters: int, prey: int) -> int:
    """The steps from each hunter to its nearest prey, added up."""
    steps = 0
    while hunters & ~prey:
        steps += bits.count(hunters & ~prey)
        prey |= (prey << 4 | prey << 5 | prey >> 4 | prey >> 5) & bits.BOARD
    return steps


def _stir(state: int, value: int) -> int:
    """Mix a value into a 32-bit hash, without overflowing 64 bits."""
    state = (((state ^ value ^ value >> 32) & LOW_32_BITS) * 0x2C1B3C6D + 1) & LOW_32_BITS
    state = ((state ^ state >> 15) * 0x297A2D39) & LOW_32_BITS
    return state ^ state >> 15
