"""The root of the search: iterative deepening, in slices, over one or several best lines."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from checkers.engine.scores import DECIDED, INFINITE, MAX_PLY, PROVEN, WIN
from checkers.engine.search import Search
from checkers.rules import Game, Move
from checkers.work import Work

MAX_DEPTH = 99
# About 5 ms in a browser.
SLICE_NODES = 16_000
# One search that is restarted this often gets longer slices, in case it has stalled.
_RESTARTS_PER_DOUBLING = 256
_ASPIRATION = 8
# A score that rises out of its window is followed less deeply, by up to this many plies.
_RISING_RELIEF = 2
_LONGEST_LINE = 40


class Line(NamedTuple):
    """A move, then the play expected after it, and its score for the side that starts it."""

    score: int
    moves: tuple[Move, ...]


class Analysis(NamedTuple):
    """The best lines at one depth, best first, and the nodes searched up to then."""

    depth: int
    nodes: int
    lines: tuple[Line, ...]


class _OutOfNodesError(Exception):
    pass


class Deepening:
    """One search of a game's position over some of its legal moves. Ties go to the earlier."""

    def __init__(
        self, search: Search, game: Game, moves: Iterable[Move], nodes: int | None = None
    ) -> None:
        self._search = search
        self._position = game.position
        self._budget = nodes
        self._depth = 0
        self._slice_end = SLICE_NODES
        self._packed = game.position.packed_moves()
        self._moves = list(moves)
        self._challenger: Move | None = None
        self._scores = dict.fromkeys(self._moves, 0)
        recurring = game.positions[-game.quiet_plies - 1 :]
        packed_positions = [position.for_generator() for position in recurring]
        # A record may have played on past a count, and then the count is no guide.
        counts = (each.plies_left for each in game.ending_counts() if each.plies_left > 0)
        search.set_root(
            packed_positions, game.quiet_plies, game.rules, min(counts, default=MAX_PLY)
        )

    @property
    def best_move(self) -> Move:
        """The best so far, counting what an unfinished depth has found."""
        return self._challenger or self._moves[0]

    @property
    def best_score(self) -> int:
        """The score of the best move, when a depth has just ended."""
        return self._scores[self._moves[0]]

    def scores(self, lines: int) -> dict[Move, int]:
        """The best moves and their scores, best first, when a depth has just ended."""
        return {move: self._scores[move] for move in self._moves[:lines]}

    def run(self, lines: int = 1, depth: int | None = None) -> Iterator[Analysis | None]:
        """Yield None between slices, and an analysis after each depth. The first always ends."""
        for ended in self.deepen(lines, depth):
            if ended:
                found = tuple(map(self._line, self._moves[:lines]))
                yield Analysis(ended, self._search.nodes, found)
            else:
                yield None

    def deepen(self, lines: int = 1, depth: int | None = None) -> Iterator[int | None]:
        """Like `run`, but yields the bare depth, since following the lines takes time."""
        lines = min(lines, len(self._moves))
        for self._depth in range(1, min(depth or MAX_DEPTH, MAX_DEPTH) + 1):
            try:
                for rank in range(lines):
                    yield from self._settle(rank)
            except _OutOfNodesError:
                return
            self._moves[:lines] = sorted(self._moves[:lines], key=lambda move: -self._scores[move])
            yield self._depth
            if all(self._is_final(self._scores[move]) for move in self._moves[:lines]):
                return

    def _is_final(self, score: int) -> bool:
        """Whether the search is so far past the end of the game that it will find no other."""
        return abs(score) > PROVEN and self._depth >= 2 * (WIN - abs(score)) + 4

    def _settle(self, rank: int) -> Iterator[None]:
        """Bring the best of the moves from `rank` on to that place, with an exact score."""
        guess = self._scores[self._moves[rank]]
        width = _ASPIRATION if self._depth > 3 and abs(guess) < DECIDED else 2 * INFINITE
        alpha, beta = guess - width, guess + width
        depth = self._depth
        while True:
            window = max(alpha, -INFINITE), min(beta, INFINITE)
            score = yield from self._best_from(rank, *window, depth)
            if alpha < score < beta:
                self._scores[self._moves[rank]] = score
                return
            width = 2 * width if abs(score) < DECIDED else 2 * INFINITE
            if score <= alpha:
                alpha, depth = score - width, self._depth
            else:
                beta, depth = score + width, max(depth - 1, self._depth - _RISING_RELIEF)

    def _best_from(self, rank: int, alpha: int, beta: int, depth: int) -> Work[int]:
        best = -INFINITE
        for turn, move in enumerate(self._moves[rank:]):
            score = alpha + 1
            if turn and depth > 4 and (reduction := self._search.root_reduction(depth, turn)) > 0:
                score = yield from self._score(move, alpha, alpha + 1, depth - reduction)
            if turn and score > alpha:
                score = yield from self._score(move, alpha, alpha + 1, depth)
            if score > alpha:
                # It has beaten the best so far, and the time may end before it has a score.
                self._challenger = None if rank else move
                score = yield from self._score(move, alpha, beta, depth)
                self._challenger = None
            best = max(best, score)
            if score > alpha:
                alpha = score
                self._moves.remove(move)
                self._moves.insert(rank, move)
                if score >= beta:
                    break
        return best

    def _score(self, move: Move, alpha: int, beta: int, depth: int) -> Work[int]:
        search = self._search
        budget = self._budget if self._depth > 1 else None
        restarts = 0
        while True:
            search.node_limit = self._slice_end if budget is None else min(self._slice_end, budget)
            score = search.score_move(self._packed[move], alpha, beta, depth)
            if not search.stopped:
                return score
            if budget is not None and search.nodes >= budget:
                raise _OutOfNodesError
            yield
            restarts += 1
            self._slice_end = search.nodes + (SLICE_NODES << restarts // _RESTARTS_PER_DOUBLING)

    def _line(self, first: Move) -> Line:
        moves = [first]
        position, seen = self._position.play(first), {self._position}
        while position not in seen and len(moves) < _LONGEST_LINE:
            seen.add(position)
            expected = self._search.expected_move(*position.for_generator())
            if not expected:
                break
            moves.append(next(m for m, code in position.packed_moves().items() if code == expected))
            position = position.play(moves[-1])
        return Line(self._scores[first], tuple(moves))
