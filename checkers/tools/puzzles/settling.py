"""Rules on every legal move at every turn of a puzzle, so that no device has to search.

A move is accepted if the prover shows that it reaches the goal, if the databases of up to six
pieces show that it wins, or if a long search all but does.
"""

from collections.abc import Iterator

from checkers.coach import rulings
from checkers.coach.proofs import MOST_MOVES, Goal, moves_needed, prove
from checkers.coach.puzzles import Aim, Puzzle
from checkers.coach.rulings import Grounds, Ruling
from checkers.coach.tactics import jump_is_due, king_count, lead
from checkers.engine import Engine, Line, Result, probe
from checkers.rules import Game, Move, Position
from checkers.work import finish

# In nodes. Every move gets a glance, and each longer search while its score leaves it in doubt.
_GLANCE, _SEARCH, _LONG_SEARCH = 3_000, 50_000, 1_000_000
_PROMISING, _IN_DOUBT = 15, range(45, 140)
# From this score the engine expects 95 points of 100.
SURE_WIN = 80
_QUICK_PROOF, _LONG_PROOF, _FULL_PROOF = 30_000, 1_000_000, 20_000_000
_PUNISHING_MOVES = 3
_LONGEST_LINE = 8


def settle(engine: Engine, puzzle: Puzzle) -> Puzzle:
    """The puzzle with an aim that every move of its solution keeps to, and with its rulings."""
    puzzle = _aimed(puzzle)
    solution = puzzle.solved()
    words = (
        rulings.encode(solution.positions[ply], _Turn(engine, puzzle, ply).rulings())
        for ply in range(0, len(solution.moves), 2)
    )
    return puzzle._replace(rulings=" ".join(words))


def goal_of(aim: Aim, start: Position) -> Goal | None:
    """What the prompt asks for, where that is a matter for the prover."""
    if aim is Aim.KING:
        return Goal(start.turn, 0, king_count(start, start.turn) + 1)
    return Goal(start.turn, 1) if aim is Aim.PIECES else None


def _aimed(puzzle: Puzzle) -> Puzzle:
    if puzzle.aim is Aim.WIN:
        return puzzle
    solution = puzzle.solved()
    ends_ahead = lead(solution.position, solution.start.turn) > 0
    for aim in (Aim.PIECES, Aim.KING) if ends_ahead else (Aim.KING, Aim.PIECES):
        if moves := _moves_to_reach(aim, solution):
            allowed = max(moves, puzzle.length) if aim is Aim.KING else 0
            return puzzle._replace(aim=aim, moves_allowed=allowed)
    verdicts = (probe(position, strict=True) for position in solution.positions[1::2])
    if all(verdict and verdict.result is Result.LOSS for verdict in verdicts):
        return puzzle._replace(aim=Aim.WIN)
    raise ValueError(f"The solution of {puzzle.id} forces nothing.")


def _moves_to_reach(aim: Aim, solution: Game) -> int | None:
    """The fewest in which each move of the solution keeps to the aim, whatever the defense."""
    goal, most = goal_of(aim, solution.start), 0
    assert goal
    for turn, move in enumerate(solution.moves[::2]):
        position = solution.positions[2 * turn]
        needed = finish(moves_needed(position, goal, move, moves=MOST_MOVES, nodes=_FULL_PROOF))
        if needed is None:
            return None
        most = max(most, turn + needed)
    return most


class _Turn:
    """One of the solver's turns."""

    def __init__(self, engine: Engine, puzzle: Puzzle, ply: int) -> None:
        solution = puzzle.solved()
        self._engine, self._aim = engine, puzzle.aim
        self._position, self._answer = solution.positions[ply], solution.moves[ply]
        self._goal = goal_of(puzzle.aim, solution.start)
        self._moves_left = puzzle.moves_allowed - ply // 2 if puzzle.moves_allowed else MOST_MOVES

    def rulings(self) -> dict[Move, Ruling]:
        position = self._position
        # Two routes of a king's jump may come to the same thing.
        right = position.play(self._answer)
        moves = position.legal_moves()
        found = {move: Ruling(Grounds.ANSWER) for move in moves if position.play(move) == right}
        for move in moves:
            # A king's goal has a number of moves, so there the prover's "no" must be exact.
            nodes = _FULL_PROOF if self._aim is Aim.KING else _QUICK_PROOF
            if move not in found and (ruling := self._proved(move, nodes)):
                found[move] = ruling
        if others := [move for move in moves if move not in found]:
            self._engine.clear()
            for move, line in self._searched(others).items():
                found[move] = self._acceptance(line) or self._refusal(line)
        return found

    def _proved(self, move: Move, nodes: int) -> Ruling | None:
        if self._goal is None:
            return None
        proof = finish(prove(self._position, self._goal, move, moves=self._moves_left, nodes=nodes))
        line = proof.line[1:] if proof else ()
        return proof and Ruling(Grounds.REACHES_GOAL, line if len(line) <= _LONGEST_LINE else ())

    def _searched(self, moves: list[Move]) -> dict[Move, Line]:
        lines = {move: self._search([move], _GLANCE) for move in moves}
        unknown = [move for move in moves if self._result(move) is None]
        promising = [move for move in unknown if lines[move].score >= _PROMISING]
        # The rest are searched together, for a win that a glance misses.
        rest = [move for move in unknown if move not in promising]
        while rest and (best := self._search(rest, _SEARCH)).score >= _IN_DOUBT.start:
            rest.remove(best.moves[0])
            promising.append(best.moves[0])
        for move in promising:
            lines[move] = self._search([move], _SEARCH)
            if lines[move].score in _IN_DOUBT:
                lines[move] = self._search([move], _LONG_SEARCH)
        return lines

    def _search(self, moves: list[Move], nodes: int) -> Line:
        found = self._engine.analyse(Game(self._position), nodes=nodes, moves=moves, optional=True)
        *_, deepest = filter(None, found)
        return deepest.lines[0]

    def _result(self, move: Move) -> Result | None:
        """What the databases say of the other side's lot after `move`."""
        verdict = probe(self._position.play(move), strict=True)
        return verdict.result if verdict else None

    def _acceptance(self, line: Line) -> Ruling | None:
        move, result = line.moves[0], self._result(line.moves[0])
        if result is Result.LOSS:
            return Ruling(Grounds.WINS)
        if result is None and line.score >= SURE_WIN:
            return Ruling(Grounds.LOOKS_WON)
        if self._aim is Aim.PIECES and line.score >= 2 * _PROMISING:
            return self._proved(move, _LONG_PROOF)
        return None

    def _refusal(self, line: Line) -> Ruling:
        move, other = line.moves[0], self._position.turn.other
        after, result = self._position.play(move), self._result(move)
        if self._aim is Aim.WIN:
            grounds = Grounds.LOSES if result is Result.WIN else Grounds.DRAWS
            return Ruling(grounds, self._defense(line))
        proof = finish(prove(after, Goal(other, 1), moves=_PUNISHING_MOVES))
        if proof and lead(Game(after, proof.line).position, other) > 0:
            return Ruling(Grounds.FALLS_BEHIND, proof.line)
        plain = Grounds.NO_KING if self._aim is Aim.KING else Grounds.NO_GAIN
        return Ruling(Grounds.LOSES if result is Result.WIN else plain, self._defense(line))

    def _defense(self, line: Line) -> tuple[Move, ...]:
        """The engine's reply, or another if that does not hold, and the jumps that follow."""
        after = self._position.play(line.moves[0])
        replies = sorted(after.legal_moves(), key=lambda reply: (reply,) != line.moves[1:2])
        holding = (reply for reply in replies if all(self._holds(after, reply)))
        reply = next(holding, None) or max(replies, key=lambda reply: self._holds(after, reply))
        return (reply, *self._jumps(after.play(reply)))

    def _holds(self, position: Position, reply: Move) -> tuple[bool, bool]:
        """Whether `reply` keeps the solver from the goal, and keeps what the databases give."""
        before, verdict = probe(position), probe(position.play(reply))
        best = {Result.WIN: Result.LOSS, Result.DRAW: Result.DRAW}
        keeps = not (before and verdict) or verdict.result is best.get(before.result)
        if self._goal is None:
            return True, keeps
        nodes = _FULL_PROOF if self._aim is Aim.KING else _QUICK_PROOF // 8
        question = moves_needed(
            position, self._goal, reply, moves=self._moves_left - 1, nodes=nodes
        )
        return finish(question) is None, keeps

    def _jumps(self, position: Position) -> Iterator[Move]:
        """Those that are forced from here on."""
        while jump_is_due(position) and len(moves := position.legal_moves()) == 1:
            yield moves[0]
            position = position.play(moves[0])
