"""Finds why a move was an error, or what was good about it, and proves it before saying so.

A cause is something that one side can force after the move, and could not be shown to force after
the better one: pieces, a king, either, a trade or a known ending. The plainest is tried first.
"""

from typing import NamedTuple

from checkers.coach import sentences
from checkers.coach.findings import Finding
from checkers.coach.ideas import Idea
from checkers.coach.judging import Comparison, uses_databases
from checkers.coach.naming import BACK_ROWS, Motif, crowning_of, motif_of, trade_of
from checkers.coach.proofs import MOST_MOVES, Goal, Proof, moves_needed, prove, prove_most
from checkers.coach.searching import RESULT_CHANCES, exact_results, forced_result
from checkers.coach.tactics import jump_is_due, lead, positions_of, settled_lead
from checkers.engine import Result
from checkers.rules import Game, Move
from checkers.work import Work


class _Reach(NamedTuple):
    """How far a proof is looked for. A `guided` look tries only the engine's reply.

    What the other move only puts off by the `delay` in moves is no difference between the two.
    """

    moves: int
    nodes: int
    guided: bool = False
    delay: int = 2


_AT_ONCE = _Reach(3, 50_000)
_SOON = _Reach(5, 100_000)
_FAR = _Reach(MOST_MOVES, 1_200_000, guided=True)
# A trade can nearly always be had sooner or later, so the error is to make it easier.
_TRADE = _Reach(2, 50_000, delay=0)
_PRAISE = _Reach(5, 20_000)
_CONTRAST_NODES = 400_000
_SHOWN_PLIES = 6


class Cause(NamedTuple):
    """A finding, and the proof behind it unless the databases are."""

    finding: Finding
    proof: Proof | None = None


def find_cause(game: Game, comparison: Comparison, *, deep: bool = True) -> Work[Cause]:
    """Why the move played after `game` is worse than the best. A `deep` look takes longer."""
    played, position = comparison.played.moves, game.position
    if comparison.ends_game:
        return Cause(Finding(sentences.draws_game(comparison.ends_game), line=played[:1]))
    error = _Error(game, comparison)
    shown = whole_exchanges(played)
    if comparison.exact:
        ending = sentences.spoils_ending(_result(comparison.before), _result(comparison.after))
        if cause := (yield from error.pieces(_AT_ONCE)):
            sentence = f"{ending} {cause.finding.sentence.replace('This', 'It', 1)}"
            return cause._replace(finding=cause.finding._replace(sentence=sentence))
        pieces = tuple(position.play(played[0]).squares(position.turn))
        return Cause(Finding(ending, Idea.KNOWN_ENDING, shown, ply=1, rings=pieces))
    attempts = [error.pieces(_SOON), error.ending(), error.king(_SOON)]
    if deep:
        attempts += [error.pieces(_FAR), error.king(_FAR), error.far_ending(), error.headway()]
    for attempt in (*attempts, error.trade()):
        if cause := (yield from attempt):
            return cause
    opinion = sentences.opinion(position.turn, comparison.before, comparison.after)
    return Cause(Finding(opinion, line=shown))


def find_merit(game: Game, move: Move) -> Work[Cause | None]:
    """What a sound move achieves that another would not have: a gain, or an ending kept."""
    position = game.position
    others = [each for each in position.legal_moves() if each != move]
    goal = Goal(position.turn, max(settled_lead(position), lead(position, position.turn)) + 1)
    proof = yield from prove_most(game, goal, move, moves=_PRAISE.moves, nodes=_PRAISE.nodes)
    if proof and (motif := motif_of(position, proof.line)):
        alike = 0
        for other in others:
            needed = yield from moves_needed(game, goal, other, moves=proof.moves)
            alike += needed is not None
        if 2 * alike < len(others):
            return _cause(sentences.wins(position, proof, motif), proof, motif, 0)
    results = exact_results(position)
    if results and all(results[each] is not results[move] for each in others):
        sentence = sentences.only_move(results[move])
        return Cause(Finding(sentence, Idea.KNOWN_ENDING, (move,), arrows=(move,)))
    return None


def whole_exchanges(moves: tuple[Move, ...], plies: int = _SHOWN_PLIES) -> tuple[Move, ...]:
    """The start of an engine's line, whose far end was hardly searched, to the end of any jumps."""
    while plies < len(moves) and moves[plies].captured:
        plies += 1
    return moves[:plies]


def _result(chances: float) -> Result:
    return next(result for result, value in RESULT_CHANCES.items() if value == chances)


def _cause(sentence: str, proof: Proof, motif: Motif, start: int, missed: bool = False) -> Cause:
    """`motif` was read from the proof's line after its first `start` plies."""
    drawing = start + motif.ply, motif.arrows, motif.rings
    return Cause(Finding(sentence, motif.idea, proof.line, missed, *drawing), proof)


class _Error:
    """The move `played` after `game`, where `best` was better."""

    def __init__(self, game: Game, comparison: Comparison) -> None:
        self.game, self.comparison = game, comparison
        self.played, self.best = comparison.played.moves[0], comparison.best.moves[0]
        self.position = game.position
        self.after = game.position.play(self.played)
        self.side = game.position.turn

    def pieces(self, reach: _Reach) -> Work[Cause | None]:
        """A loss that the move allows or a gain that it misses, whichever is nearer.

        Jumps that were due anyway are neither.
        """
        side, other = self.side, self.side.other
        losing = Goal(other, max(-settled_lead(self.position), lead(self.after, other)) + 1)
        lost = yield from self._difference(losing, reach, most=True)
        gaining = Goal(side, max(-settled_lead(self.after), lead(self.position, side)) + 1)
        sooner = reach._replace(moves=lost.moves - 1) if lost else reach
        missed = yield from self._difference(gaining, sooner, most=True)
        if missed and (motif := motif_of(self.position, missed.line)):
            return _cause(sentences.misses(self.position, missed, motif), missed, motif, 0, True)
        if lost and (motif := motif_of(self.after, lost.line[1:])):
            return _cause(sentences.allows(self.after, lost, motif), lost, motif, 1)
        return None

    def king(self, reach: _Reach) -> Work[Cause | None]:
        """A man let through to be crowned, or one not sent through. Soon, it may cost a piece."""
        settled = settled_lead(self.position)
        for price in (0,) if reach.guided else (0, 1):
            goal = Goal.king(self.after, self.side.other)
            now = lead(self.after, goal.side)
            proof = yield from self._difference(
                goal._replace(lead=max(now, -settled) - price), reach
            )
            if proof and (motif := crowning_of(self.after, proof.line[1:])):
                origin = self.played.origin
                left_post = origin in BACK_ROWS[self.side] and not self.position.is_king(origin)
                if left_post:
                    motif = motif._replace(idea=Idea.BACK_ROW, rings=(origin,))
                sentence = sentences.lets_through(proof, motif.idea, left_post, price)
                return _cause(sentence, proof, motif, 1)
            goal = Goal.king(self.position, self.side)
            proof = yield from self._difference(
                goal._replace(lead=max(goal.lead, settled) - price), reach
            )
            if proof and (motif := crowning_of(self.position, proof.line)):
                return _cause(sentences.misses_king(proof, price), proof, motif, 0, True)
        return None

    def headway(self) -> Work[Cause | None]:
        """A piece or a king, where the defense can choose which to give up but not keep both."""
        settled = settled_lead(self.position)
        goal = Goal.king_or_piece(self.after, self.side.other)
        proof = yield from self._difference(goal._replace(lead=max(goal.lead, -settled)), _FAR)
        if proof and (motif := motif_of(self.after, proof.line[1:])):
            return _cause(sentences.allows_headway(proof, motif), proof, motif, 1)
        goal = Goal.king_or_piece(self.position, self.side)
        proof = yield from self._difference(goal._replace(lead=max(goal.lead, settled)), _FAR)
        if proof and (motif := motif_of(self.position, proof.line)):
            return _cause(sentences.misses_headway(proof, motif), proof, motif, 0, True)
        return None

    def far_ending(self) -> Work[Cause | None]:
        """Like `ending`, where quiet moves too are needed to get there."""
        for side in (self.side.other, self.side) if uses_databases(self.position) else ():
            if proof := (yield from self._difference(Goal.won_ending(side), _FAR)):
                missed, end = side is self.side, positions_of(self.position, proof.line)[-1]
                motif = Motif(Idea.KNOWN_ENDING, len(proof.line), (), tuple(end.squares(side)))
                return _cause(sentences.forces_ending(proof, missed), proof, motif, 0, missed)
        return None

    def trade(self) -> Work[Cause | None]:
        """A trade allowed when behind, or one passed up when ahead."""
        ahead = lead(self.position, self.side)
        if not ahead or jump_is_due(self.position):
            return None
        goal = Goal.trade(self.position, self.side if ahead > 0 else self.side.other)
        proof = yield from self._difference(goal, _TRADE)
        if proof and ahead < 0 and (motif := trade_of(self.after, proof.line[1:])):
            return _cause(sentences.allows_trade(proof), proof, motif, 1)
        if proof and ahead > 0 and (motif := trade_of(self.position, proof.line)):
            return _cause(sentences.misses_trade(proof), proof, motif, 0, True)
        return None

    def ending(self) -> Work[Cause | None]:
        """A forced way into an ending that the databases give as lost, or one missed that wins."""
        yield
        if not uses_databases(self.position):
            return None
        played, best = (forced_result(self.position, move) for move in (self.played, self.best))
        if played and played[0] is not Result.WIN and not (best and best[0] is played[0]):
            (result, line), missed = played, False
        elif best and best[0] is not Result.LOSS and not (played and played[0] is best[0]):
            (result, line), missed = best, True
        else:
            return None
        sentence = sentences.enters_ending(self.side, result, line[0], missed)
        return Cause(Finding(sentence, Idea.KNOWN_ENDING, line, missed, arrows=line))

    def _difference(self, goal: Goal, reach: _Reach, *, most: bool = False) -> Work[Proof | None]:
        """A proof of the player's goal after the best move and none after theirs, or of the other
        side's the other way round. For the `most` pieces, a goal is raised until the moves differ.
        """
        own = goal.side is self.side
        if reach.guided and not self._is_likely(own):
            return None
        opening = (self.best,) if own else self.comparison.played.moves[: 1 + reach.guided]
        game = self.game.copy()
        for move in opening[:-1]:
            game.play(move, past_draws=True)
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
