"""What the databases' verdict comes to in a game, with its count of quiet moves and its repeats."""

from collections import Counter
from functools import cache
from struct import Struct

from checkers.data import LATE_FOLDER
from checkers.engine import datafile, endgames
from checkers.engine.endgame_delays import Delays
from checkers.engine.endgame_play import LONGEST_QUIET_RUN, is_quiet, is_within
from checkers.engine.endgames import Verdict
from checkers.engine.scores import PROVEN, QUIET_PLY_LIMIT, WIN
from checkers.rules import Game, Position, Result, Side
from checkers.rules.game import REPETITION_LIMIT
from checkers.work import Work

# Six-piece wins that lead through one too slow for the rule: `Delays.key`, and the true delay.
SLOW_WINS, SLOW_WIN = "endgame-slow", Struct(">QB")
_MOST_DETOURS = 100

_files = datafile.LateFiles(LATE_FOLDER)
_slow_wins: dict[int, int] = {}


class _UnsettledError(Exception):
    pass


def verdict_in(game: Game) -> Work[Verdict | None]:
    """A win is one that can be forced before a draw rule ends `game`. None if that is not known.

    It keeps its length only if the quickest win is sure to come in time.
    """
    position = game.position
    if outcome := game.outcome():
        result = Result.WIN if outcome.winner is position.turn else Result.LOSS
        return Verdict(result, 0) if outcome.winner else Verdict(Result.DRAW)
    yield from endgames.FULL.load()
    verdict = endgames.FULL.probe(position)
    if verdict is None or verdict.result is Result.DRAW or position.legal_moves()[0].captured:
        return verdict
    if not _slow_wins and (position.black | position.white).bit_count() == 6:
        yield from _files.take(SLOW_WINS, _adopt)
        if not _slow_wins:
            return None
    left = QUIET_PLY_LIMIT - game.quiet_plies
    race = _Race(game, position.turn if verdict.result is Result.WIN else position.turn.other)
    if race.quickest_wins(position, left):
        return verdict
    try:
        in_time = yield from race.is_won(position, left)
    except _UnsettledError:
        return None
    return Verdict(verdict.result if in_time else Result.DRAW)


class _Race:
    """The winner must start the count again in time, and keep off the `barred` positions."""

    def __init__(self, game: Game, winner: Side) -> None:
        self.winner = winner
        seen = Counter(game.positions[-game.quiet_plies - 1 :])
        repeated = (each for each, times in seen.items() if times >= REPETITION_LIMIT - 1)
        self.barred = set(filter(self._is_a_win, repeated))
        self._known: dict[tuple[Position, int], bool] = {}
        # The quickest way only gets nearer, so from this near it meets nothing that is barred.
        self._shortest = min(map(_length, self.barred), default=WIN)
        self._nearest = self._detours = 0

    def quickest_wins(self, position: Position, plies: int) -> bool:
        length = _length(position)
        return length <= self._shortest and _longest_run(length) <= plies

    def is_won(self, position: Position, plies: int) -> Work[bool]:
        # With four pieces a delay is slow to find, and the length of the win serves instead.
        if self.barred and _length(position) == WIN:
            self._nearest = plies
            for each in self.barred:
                self._nearest = yield from _delay(each, self._nearest)
            if (yield from self._wins(position, (yield from _delay(position, plies)))):
                return True
        return (yield from self._wins(position, plies))

    def _wins(self, position: Position, plies: int) -> Work[bool]:
        if self.quickest_wins(position, plies):
            return True
        if not (yield from _is_within(position, plies)):
            return False
        if not self.barred or (yield from _is_within(position, self._nearest)):
            return True
        if (position, plies) not in self._known:
            self._detours += 1
            if self._detours > _MOST_DETOURS:
                raise _UnsettledError
            yield
            self._known[position, plies] = yield from self._detour(position, plies)
        return self._known[position, plies]

    def _detour(self, position: Position, plies: int) -> Work[bool]:
        choosing = position.turn is self.winner
        for move in sorted(position.legal_moves(), key=lambda move: _length(position.play(move))):
            after = position.play(move)
            if after in self.barred or not self._is_a_win(after):
                won = False
            elif is_quiet(position, move):
                won = yield from self._wins(after, plies - 1)
            else:
                won = yield from _is_within(after, QUIET_PLY_LIMIT)
            if won is choosing:
                return won
        return not choosing

    def _is_a_win(self, position: Position) -> bool:
        score = endgames.FULL.score(position) or 0
        return score > 0 if position.turn is self.winner else score < 0


def _delay(position: Position, most: int) -> Work[int]:
    for plies in range(most):
        if (yield from _is_within(position, plies)):
            return plies
    return most


def _length(position: Position) -> int:
    """The plies to the end of the game, or `WIN` where the databases do not say."""
    score = abs(endgames.FULL.score(position) or 0)
    return WIN - score if score > PROVEN else WIN


def _longest_run(length: int) -> int:
    """No more plies than this pass before the count starts again, in a win of that `length`."""
    return LONGEST_QUIET_RUN + 1 if QUIET_PLY_LIMIT < length < WIN else length


def _is_within(position: Position, plies: int) -> Work[bool]:
    if _longest_run(_length(position)) <= plies:
        return True
    delays = _delays()
    if delay := _slow_wins.get(delays.key(*position.for_generator())):
        return delay <= plies
    return (yield from is_within(delays, position, plies))


@cache
def _delays() -> Delays:
    return Delays(endgames.FULL.tables)


def _adopt(payload: bytearray) -> Work[None]:
    if len(payload) % SLOW_WIN.size:
        raise ValueError("it ends in the middle of a position")
    _slow_wins.update(SLOW_WIN.iter_unpack(payload))
    yield
