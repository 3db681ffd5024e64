"""Narrows the moves of a database position to the right ones. The search chooses among those."""

from checkers.engine.endgames import Databases
from checkers.engine.scores import KNOWN_WIN, PROVEN, QUIET_PLY_LIMIT, WIN
from checkers.rules import Game, Move, Position
from checkers.rules.game import REPETITION_LIMIT

# With four pieces, no win too long for the forty-move rule has more quiet plies in a row than this.
# A higher count began before the position was won, and calls for a man's move or a capture.
_LONGEST_QUIET_RUN = 54
# With five, the quiet plies that may go on looking for a neater win before each step is hurried.
_LEISURE = 16


def right_moves(databases: Databases, game: Game) -> list[Move] | None:
    """The moves that win surely, resist best or set the most traps; None outside the databases."""
    position = game.position
    if databases.score(position) is None:
        return None
    outcomes = {}
    for move in position.legal_moves():
        after = position.play(move)
        reply = 0 if game.positions.count(after) >= REPETITION_LIMIT - 1 else databases.score(after)
        if reply is None:
            return None
        outcomes[move] = -reply
    best = max(outcomes.values())
    if best == 0:
        drawing = [move for move, outcome in outcomes.items() if outcome == 0]
        return _best({move: _treachery(databases, position.play(move)) for move in drawing})
    if (position.black | position.white).bit_count() <= 4:
        if best > 0 and game.quiet_plies > max(_LONGEST_QUIET_RUN, QUIET_PLY_LIMIT - (WIN - best)):
            resets = {
                m: won for m, won in outcomes.items() if won > 0 and not _is_quiet(position, m)
            }
            return _best(resets or outcomes)
        return _best(outcomes)
    if best > 0:
        return _winning_in_time(databases, game, outcomes)
    return _best({move: _resistance(databases, position, move) for move in outcomes})


def _best(merits: "dict[Move, float] | dict[Move, int]") -> list[Move]:
    most = max(merits.values())
    return [move for move, merit in merits.items() if merit == most]


def _is_quiet(position: Position, move: Move) -> bool:
    return not move.captured and position.is_king(move.origin)


def _treachery(databases: Databases, position: Position) -> float:
    """The share of the replies that lose, leaving out those that plainly give a piece away."""
    losing = plausible = 0
    for reply in position.legal_moves():
        after = position.play(reply)
        loses = (databases.score(after) or 0) > 0
        if not (loses and any(move.captured for move in after.legal_moves())):
            plausible += 1
            losing += loses
    return losing / max(plausible, 1)


def _winning_in_time(databases: Databases, game: Game, outcomes: dict[Move, int]) -> list[Move]:
    """With five pieces: the winning moves that bring a capture or a man's move nearer."""
    position = game.position
    delays = {
        move: _delay_after(databases, position, move)
        for move, outcome in outcomes.items()
        if outcome > 0
    }
    least = min(delays.values())
    if game.quiet_plies + least < _LEISURE:
        # There is time to look for a quicker win than the one that hurries to the next step.
        seen = game.positions[-game.quiet_plies - 1 :]
        return [
            move
            for move, delay in delays.items()
            if delay == least
            or (game.quiet_plies + delay < _LEISURE and position.play(move) not in seen)
        ]
    return [move for move, delay in delays.items() if delay == least]


def _delay_after(databases: Databases, position: Position, move: Move) -> int:
    """For a winning move, the most plies after it until a capture or a man's move is made."""
    if not _is_quiet(position, move):
        return 0
    after = position.play(move)
    return max(
        (_delay_after_reply(databases, after, each) for each in after.legal_moves()), default=0
    )


def _delay_after_reply(databases: Databases, position: Position, reply: Move) -> int:
    """The same for a losing move, which is counted too."""
    if not _is_quiet(position, reply):
        return 1
    after = position.play(reply)
    if databases.score(after) != KNOWN_WIN:
        return 2
    # The table counts the winner's moves, so it leaves open who makes the last ply.
    return 2 * databases.tables.delay(*after.for_generator()) + 1


def _resistance(databases: Databases, position: Position, move: Move) -> int:
    """Keep the pieces, and then put off the winner's next step for as long as can be."""
    after = position.play(move)
    score = databases.score(after) or 0
    if score > PROVEN:
        return -score
    return databases.tables.delay(*after.for_generator()) * _is_quiet(position, move)
