"""Check what hints, reviews and puzzles claim, by a separate search of every defense."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from checkers.coach.hints import find_hint
from checkers.coach.proofs import Goal, prove_gain
from checkers.coach.puzzles import shipped
from checkers.engine import Engine
from checkers.rules import Move, Position
from checkers.tools.reviews.exhaustive import Checker, TooLargeError
from checkers.tools.reviews.ladder_games import ladder_games
from checkers.tools.reviews.masters import reviewed
from checkers.work import finish

FALSE, TRUE, UNCHECKED = "false", "true", "too large to check"
# The search only chooses the move. What is claimed of that move does not depend on it.
_HINT_NODES = 10_000
_SIFTING_NODES = 100_000


class Promise(NamedTuple):
    """After `move` in `position`, `goal` is said to be forced within that many `moves`."""

    position: Position
    move: Move
    goal: Goal
    moves: int


def of_hints(engine: Engine, seed: int) -> Iterator[Promise]:
    """A hint is asked for in every position of the games in which there is something to win."""
    seen = set()
    for *_, whole in ladder_games(engine, seed):
        for ply, position in enumerate(whole.positions[:-1]):
            game = whole.copy(ply)
            if position in seen or not finish(prove_gain(game, moves=6, nodes=_SIFTING_NODES)):
                continue
            seen.add(position)
            move, _, claim, _ = finish(find_hint(engine, game, _HINT_NODES))
            if claim:
                goal = Goal.gain(position, position.turn, claim.pieces)
                yield Promise(position, move, goal, claim.moves)


def of_reviews(engine: Engine, seed: int) -> Iterator[Promise]:
    for *_, game in ladder_games(engine, seed):
        review = reviewed(engine, game)
        for position, note in zip(game.positions, review.notes, strict=False):
            if not ((finding := note.finding) and finding.goal and finding.moves):
                continue
            goal, moves, line = finding.goal, finding.moves, finding.line
            # The sentence about an error names the reply that punishes it, so that is checked too.
            if goal.side is not position.turn:
                position, line = position.play(line[0]), line[1:]
            yield Promise(position, line[0], goal, moves)


def of_puzzles(most: int) -> Iterator[Promise]:
    """At most that many, spread evenly over the set."""
    claimed = [(puzzle.solved(), puzzle.claim) for puzzle in shipped() if puzzle.claim]
    for number in range(most := min(most, len(claimed))):
        game, claim = claimed[number * len(claimed) // most]
        goal = Goal.gain(game.start, game.start.turn, claim.pieces)
        yield Promise(game.start, game.moves[0], goal, claim.moves)


def verdict(promise: Promise, limit: int) -> str:
    position, move, goal, moves = promise
    try:
        return TRUE if Checker(goal, limit).holds(position, move, moves) else FALSE
    except TooLargeError:
        return UNCHECKED


def _check(source: str, promises: Iterable[Promise], limit: int) -> int:
    """Print the counts by length, and return the number of false claims."""
    counts: dict[str, Counter[int]] = {each: Counter() for each in (TRUE, FALSE, UNCHECKED)}
    for promise in promises:
        counts[found := verdict(promise, limit)][promise.moves] += 1
        if found == FALSE:
            print(f"false: {promise.position.fen()} {promise.move} {promise.goal} {promise.moves}")
    for found, by_moves in counts.items():
        lengths = ", ".join(f"{moves}: {times}" for moves, times in sorted(by_moves.items()))
        print(f"{source}: {by_moves.total()} {found} (by moves: {lengths or 'none'})", flush=True)
    return counts[FALSE].total()


def report(hints: int, reviews: int, puzzles: int, limit: int, seed: int) -> bool:
    """Whether no claim was false."""
    engine = Engine(book=False)
    false = _check("hints", islice(of_hints(engine, seed), hints), limit)
    false += _check("reviews", islice(of_reviews(engine, seed), reviews), limit)
    return not false + _check("puzzles", of_puzzles(puzzles), limit)
