"""Finds why a move was an error, or what was good about it, and proves it.

A cause is something that one side can force after the move, and could not be shown to force after
the better one: pieces, a king, either, a trade or a known ending. The plainest is tried first.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from checkers.coach.findings import SIMPLE_MOVES, Finding, Relation
from checkers.coach.ideas import Idea
from checkers.coach.judging import Comparison, uses_databases
from checkers.coach.naming import BACK_ROWS, Motif, crowning_of, motif_of, trade_of
from checkers.coach.proofs import MOST_MOVES, Goal, Proof, moves_needed, prove, prove_most
from checkers.coach.searching import RESULT_CHANCES, forced_result, results_in
from checkers.coach.tactics import jump_is_due, lead, positions_of, settled_lead
from checkers.engine import Result
from checkers.rules import Game, Move, Position
from checkers.work import Work

_Namer = Callable[[Position, Sequence[Move]], Motif | None]


class _Reach(NamedTuple):
    """How far a proof is looked for. A `guided` look tries only the engine's reply.

    What the other move only puts off by the `delay` in moves is no difference between the two.
    """

    moves: int
    nodes: int
    guided: bool = False
    delay: int = 2


_AT_ONCE = _Reach(SIMPLE_MOVES, 50_000)
_SOON = _Reach(5, 100_000)
_FAR = _Reach(MOST_MOVES, 1_200_000, guided=True)
# A trade can nearly always be had sooner or later, so the error is to make it easier.
_TRADE = _Reach(2, 50_000, delay=0)
_PRAISE = _Reach(5, 20_000)
_CONTRAST_NODES = 400_000
_SHOWN_PLIES = 6
# A piece that can be won back in this many moves was not given away.
_WIN_BACK_MOVES = 4


def find_cause(game: Game, comparison: Comparison, *, deep: bool = True) -> Work[Finding]:
    """Why the move played after `game` is worse than the best. A `deep` look takes longer."""
    played, position = comparison.played.moves, game.position
    if comparison.ends_game:
        return Finding(Relation.ALLOWED, played[:1])
    error, unproved = _Error(game, comparison), Finding(Relation.ALLOWED, whole_exchanges(played))
    if comparison.exact:
        result = next(each for each, value in RESULT_CHANCES.items() if value == comparison.after)
        pieces = tuple(position.play(played[0]).squares(position.turn))
        ending = unproved._replace(idea=Idea.KNOWN_ENDING, ply=1, squares=pieces, result=result)
        return (yield from error.pieces(_AT_ONCE)) or ending
    attempts = [error.pieces(_SOON), error.ending(), error.king(_SOON)]
    if deep:
        attempts += [error.pieces(_FAR), error.king(_FAR), error.far_ending(), error.headway()]
    for attempt in (*attempts, error.trade()):
        if finding := (yield from attempt):
            return finding
    return unproved


def find_loss(game: Game, move: Move, moves: int = SIMPLE_MOVES) -> Work[Finding | None]:
    """How `move` loses a piece within that many `moves`, if it does. No engine is asked."""
    position = game.position
    proof = yield from prove_most(game, _loss(position), move, moves=moves, nodes=_AT_ONCE.nodes)
    if proof is None or (yield from _is_won_back(position, proof)):
        return None
    return proved(position, proof, Relation.ALLOWED)


def find_safe_move(game: Game, loss: Finding, best: tuple[Move, ...] = ()) -> Work[Move | None]:
    """A move that does more than put off the `loss`. Those in `best` are tried first."""
    assert loss.moves
    limits = {"moves": loss.moves + _AT_ONCE.delay, "nodes": _CONTRAST_NODES}
    for move in (*best, *game.position.legal_moves()):
        if (yield from moves_needed(game, _loss(game.position), move, **limits)) is None:
            return move
    return None


def find_merit(game: Game, move: Move) -> Work[Finding | None]:
    """What a good move achieves that most others would not have: a gain, or an ending kept."""
    position = game.position
    others = [each for each in position.legal_moves() if each != move]
    goal = Goal(position.turn, max(settled_lead(position), lead(position, position.turn)) + 1)
    proof = yield from prove_most(game, goal, move, moves=_PRAISE.moves, nodes=_PRAISE.nodes)
    if proof and (finding := proved(position, proof, Relation.FOUND)):
        alike = 0
        for other in others:
            needed = yield from moves_needed(game, goal, other, moves=proof.moves)
            alike += needed is not None
        if 2 * alike < len(others):
            return finding
    results = yield from results_in(game)
    if results and all(results[each] is not results[move] for each in others):
        return Finding(Relation.FOUND, (move,), Idea.KNOWN_ENDING, result=results[move])
    return None


def proved(
    position: Position, proof: Proof, relation: Relation, name: _Namer = motif_of
) -> Finding | None:
    """The finding for a proof from `position`, if there is an idea in its line to `name`."""
    start = int(relation is Relation.ALLOWED)
    motif = name(position.play(proof.line[0]) if start else position, proof.line[start:])
    if motif is None:
        return None
    ply = start + motif.ply
    return Finding(relation, proof.line, motif.idea, ply, motif.squares, proof.moves, proof.goal)


def whole_exchanges(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The start of an engine's line, whose far end was hardly searched, to the end of any jumps."""
    plies = _SHOWN_PLIES
    while plies < len(moves) and moves[plies].captured:
        plies += 1
    return moves[:plies]


def _loss(position: Position) -> Goal:
    """For the other side to come out a piece better off, beyond any jumps that are due."""
    other = position.turn.other
    return Goal(other, max(-settled_lead(position), lead(position, other)) + 1)


def _is_won_back(position: Position, proof: Proof) -> Work[bool]:
    if proof.wins_game:
        return False
    end, level = positions_of(position, proof.line)[-1], Goal(position.turn, 1 - proof.goal.lead)
    needed = yield from moves_needed(end, level, moves=_WIN_BACK_MOVES, nodes=_AT_ONCE.nodes)
    return needed is not None


def _ending_of(position: Position, moves: Sequence[Move]) -> Motif:
    end = positions_of(position, moves)[-1]
    return Motif(Idea.KNOWN_ENDING, len(moves), tuple(end.squares(position.turn)))


class _Error:
    """The move `played` after `game`, where `best` was better."""

    def __init__(self, game: Game, comparison: Comparison) -> None:
        self.game, self.comparison = game, comparison
        self.played, self.best = comparison.played.moves[0], comparison.best.moves[0]
        self.position = game.position
        self.after = game.position.play(self.played)
        self.side = game.position.turn

    def pieces(self, reach: _Reach) -> Work[Finding | None]:
        """A loss that the move allows or a gain that it misses, whichever is nearer.

        Jumps that were due anyway are neither.
        """
        side, other = self.side, self.side.other
        losing = Goal(other, max(-settled_lead(self.position), lead(self.after, other)) + 1)
        lost = yield from self._difference(losing, reach, most=True)
        if lost and (yield from _is_won_back(self.position, lost)):
            lost = None
        gaining = Goal(side, max(-settled_lead(self.after), lead(self.position, side)) + 1)
        sooner = reach._replace(moves=lost.moves - 1) if lost else reach
        missed = yield from self._difference(gaining, sooner, most=True)
        return self._named(missed) or self._named(lost)

    def king(self, reach: _Reach) -> Work[Finding | None]:
        """A man let through to be crowned, or one not sent through. Soon, it may cost a piece."""
        settled, origin = settled_lead(self.position), self.played.origin
        for price in (0,) if reach.guided else (0, 1):
            for position, side in ((self.after, self.side.other), (self.position, self.side)):
                goal = Goal.king(position, side)
                least = max(goal.lead, settled if side is self.side else -settled) - price
                proof = yield from self._difference(goal._replace(lead=least), reach)
                if finding := self._named(proof, crowning_of):
                    guard = origin in BACK_ROWS[self.side] and not self.position.is_king(origin)
                    if finding.allowed and guard:
                        return finding._replace(idea=Idea.BACK_ROW, squares=(origin,))
                    return finding
        return None

    def headway(self) -> Work[Finding | None]:
        """A piece or a king, where the defense can choose which to give up but not keep both."""
        settled = settled_lead(self.position)
        for position, side in ((self.after, self.side.other), (self.position, self.side)):
            goal = Goal.king_or_piece(position, side)
            least = max(goal.lead, settled if side is self.side else -settled)
            proof = yield from self._difference(goal._replace(lead=least), _FAR)
            if finding := self._named(proof):
                return finding
        return None

    def far_ending(self) -> Work[Finding | None]:
        """Like `ending`, where quiet moves too are needed to get there."""
        for side in (self.side.other, self.side) if uses_databases(self.position) else ():
            if proof := (yield from self._difference(Goal.won_ending(side), _FAR)):
                return self._named(proof, _ending_of)
        return None

    def trade(self) -> Work[Finding | None]:
        """A trade allowed when behind, or one passed up when ahead."""
        ahead = lead(self.position, self.side)
        if not ahead or jump_is_due(self.position):
            return None
        goal = Goal.trade(self.position, self.side if ahead > 0 else self.side.other)
        return self._named((yield from self._difference(goal, _TRADE)), trade_of)

    def ending(self) -> Work[Finding | None]:
        """A forced way into an ending that the databases give as lost, or one missed that wins."""
        yield
        if not uses_databases(self.position):
            return None
        played, best = (forced_result(self.position, move) for move in (self.played, self.best))
        if played and played[0] is not Result.WIN and not (best and best[0] is played[0]):
            (result, line), relation = played, Relation.ALLOWED
        elif best and best[0] is not Result.LOSS and not (played and played[0] is best[0]):
            (result, line), relation = best, Relation.MISSED
        else:
            return None
        return Finding(relation, line, Idea.KNOWN_ENDING, len(line), result=result)

    def _named(self, proof: Proof | None, name: _Namer = motif_of) -> Finding | None:
        if proof is None:
            return None
        relation = Relation.MISSED if proof.goal.side is self.side else Relation.ALLOWED
        return proved(self.position, proof, relation, name)

    def _difference(self, goal: Goal, reach: _Reach, *, most: bool = False) -> Work[Proof | None]:
        """A proof of the player's goal after the best move and none after theirs, or of the other
        side's the other way round. For the `most` pieces, a goal is raised until the moves differ.
        """
        own = goal.side is self.side
        if reach.guided and not self._is_likely(own):
            return None
        opening = (self.best,) if own else self.comparison.played.moves[: 1 + reach.guided]
        game = self.game.after(*opening[:-1])
        ask, other = prove_most if most else prove, self.played if own else self.best
        while proof := (
            yield from ask(game, goal, opening[-1], moves=reach.moves, nodes=reach.nodes)
        ):
            limits = {"moves": proof.moves + reach.delay, "nodes": _CONTRAST_NODES}
            if (yield from moves_needed(self.game, proof.goal, other, **limits)) is None:
                return proof._replace(line=opening[:-1] + proof.line)
            if proof.wins_game or not most:
                break
            goal = proof.goal._replace(lead=proof.goal.lead + 1)
        return None

    def _is_likely(self, missed: bool) -> bool:
        """Whether the search's scores leave room for a missed gain, or else for a loss."""
        ahead = lead(self.position, self.side)
        if missed:
            return self.comparison.best.score > 0 or ahead < 0
        return self.comparison.played.score < 0 or ahead > 0
