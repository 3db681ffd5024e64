"""Narrows the moves of a database position to the right ones. The search chooses among those."""

from checkers.engine.endgame_delays import Delays
from checkers.engine.endgame_format import MOVES_PER_STAGE
from checkers.engine.endgames import Databases
from checkers.engine.scores import PROVEN, QUIET_PLY_LIMIT, WIN
from checkers.rules import Game, Move, Position
from checkers.rules.game import REPETITION_LIMIT
from checkers.work import Work, finish

# With four pieces, no win too long for the forty-move rule has more quiet plies in a row than this.
# A higher count began before the position was won, and calls for a man's move or a capture.
LONGEST_QUIET_RUN = 54
# With more, the search may look for a neater win as long as the next capture or man's move is sure
# to come within this many moves of the last.
_LEISURE = 3 * MOVES_PER_STAGE
_NODES_PER_SLICE = 16_000


def right_moves(databases: Databases, game: Game) -> list[Move] | None:
    """`narrow_moves`, run to its end."""
    return finish(narrow_moves(databases, game))


def narrow_moves(databases: Databases, game: Game) -> Work[list[Move] | None]:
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
        if best > 0 and game.quiet_plies > max(LONGEST_QUIET_RUN, QUIET_PLY_LIMIT - (WIN - best)):
            resets = {
                m: won for m, won in outcomes.items() if won > 0 and not is_quiet(position, m)
            }
            return _best(resets or outcomes)
        return _best(outcomes)
    if best > 0:
        winning = [move for move, outcome in outcomes.items() if outcome > 0]
        return (yield from _winning_in_time(Delays(databases.tables), game, winning))
    return (yield from _resisting(Delays(databases.tables), position, outcomes))


def _best(merits: "dict[Move, float] | dict[Move, int]") -> list[Move]:
    most = max(merits.values())
    return [move for move, merit in merits.items() if merit == most]


def is_quiet(position: Position, move: Move) -> bool:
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


def _winning_in_time(delays: Delays, game: Game, winning: list[Move]) -> Work[list[Move]]:
    """With five pieces or six: the winning moves that bring a capture or a man's move in time."""
    position = game.position
    seen = game.positions[-game.quiet_plies - 1 :]
    # A whole number of stages is proved without a search.
    spare = (_LEISURE - game.quiet_plies // 2 - 1) // MOVES_PER_STAGE * MOVES_PER_STAGE
    if spare > 0 and len(set(seen)) == len(seen):
        fresh = [move for move in winning if position.play(move) not in seen]
        if unhurried := (yield from _moves_within(delays, position, fresh, spare)):
            return unhurried
    # Each of these shortens the delay, so no position can come up a third time.
    least = yield from delay(delays, position)
    return (yield from _moves_within(delays, position, winning, least)) or winning


def _moves_within(
    delays: Delays, position: Position, winning: list[Move], moves: int
) -> Work[list[Move]]:
    found = []
    for move in winning:
        after = position.play(move)
        if not is_quiet(position, move) or (yield from is_within(delays, after, 2 * moves - 1)):
            found.append(move)
    return found


def _resisting(delays: Delays, position: Position, outcomes: dict[Move, int]) -> Work[list[Move]]:
    """Keep the pieces, and then put off the winner's next step for as long as can be."""
    merits = {}
    for move, outcome in outcomes.items():
        if outcome < -PROVEN:
            merits[move] = outcome
        elif is_quiet(position, move):
            merits[move] = yield from delay(delays, position.play(move))
        else:
            merits[move] = 0
    return _best(merits)


def delay(delays: Delays, won: Position) -> Work[int]:
    """In a win of five or six pieces, the winner's moves until a capture or a man's move."""
    if won.legal_moves()[0].captured:
        return 1
    moves = delays.tables.stage(*won.for_generator()) * MOVES_PER_STAGE + 1
    while not (yield from is_within(delays, won, 2 * moves)):
        moves += 1
    return moves


def is_within(delays: Delays, position: Position, plies: int) -> Work[bool]:
    """`Delays.is_within`, in slices."""
    delays.node_limit = _NODES_PER_SLICE
    while True:
        proved = delays.is_within(*position.for_generator(), plies)
        if not delays.stopped:
            return proved
        # A slice that grows is sure to get past whatever the table keeps forgetting.
        delays.node_limit += _NODES_PER_SLICE // 64
        yield
